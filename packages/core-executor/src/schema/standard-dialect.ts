import { type Awaitable, isThenable } from '../awaitable.ts';
import type {
  Dialect,
  Finding,
  JsonSchema,
  StandardIssue,
  StandardResult,
  StandardSchema,
  Verdict,
} from './types.ts';

type Converter = Record<'input' | 'output', (options: object) => JsonSchema>;

export function isStandardSchema(schema: unknown): schema is StandardSchema {
  return (
    typeof (schema as Partial<StandardSchema> | null | undefined)?.['~standard']?.validate === 'function'
  );
}

export function standardDialect(schema: StandardSchema): Dialect {
  const standard: StandardSchema['~standard'] & { jsonSchema?: Converter } = schema['~standard'];
  return {
    check(value: unknown): Awaitable<Verdict> {
      const result = standard.validate(value);
      return isThenable(result) ? Promise.resolve(result).then(verdictOf) : verdictOf(result);
    },
    json(side: 'input' | 'output'): JsonSchema | undefined {
      try {
        const options = { target: 'draft-2020-12', libraryOptions: { unrepresentable: 'any' } };
        return standard.jsonSchema?.[side](options);
      } catch {
        // A converter throws on what JSON Schema cannot say. The schema itself still validates.
        return undefined;
      }
    },
  };
}

function verdictOf(result: StandardResult): Verdict {
  return result.issues ? { findings: result.issues.slice(0, 8).map(findingOf) } : { value: result.value };
}

function findingOf({ path = [], message }: StandardIssue): Finding {
  return { path: Array.from(path, (step) => String(typeof step === 'object' ? step.key : step)), message };
}
