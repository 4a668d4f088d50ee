import { compileSchema, type JsonSchema, type Schema, type StandardSchema } from '@beddel/core-executor';
import { isFields, rebase, stepsOf } from '@beddel/core-executor/internal';
import { readPath } from '@beddel/yaml-source';
import { normalizeResult } from './result.ts';

/** How a function's return value becomes the module's output, and the schema of that output. */
export interface OutputShape {
  schema: Schema | undefined;
  toOutput(value: unknown): Record<string, unknown>;
}

type StandardResult = Awaited<ReturnType<StandardSchema['~standard']['validate']>>;

/** A schema that allows more than objects describes the return value, which then always stands under `result`. */
export function outputShapeOf(schema: Schema | undefined): OutputShape {
  const standard = '~standard' in Object(schema);
  const json = standard ? compileSchema(schema as Schema).json : schema;
  if (!describesValue(json, json, new Set())) return { schema, toOutput: normalizeResult };
  return standard
    ? { schema: standardUnderResult(schema as Schema), toOutput: (result) => ({ result }) }
    : { schema: underResult(json as JsonSchema), toOutput: (value) => ({ result: value ?? null }) };
}

function describesValue(schema: unknown, root: unknown, seen: Set<unknown>): boolean {
  if (!isFields(schema) || seen.has(schema)) return false;
  seen.add(schema);
  const { type, $ref } = schema;
  if (type !== undefined) return [type].flat().some((name) => name !== 'object');
  if ('const' in schema) return !isFields(schema.const);
  if (Array.isArray(schema.enum)) return !schema.enum.every(isFields);
  if ('items' in schema || 'prefixItems' in schema) return true;
  // What stands before the `#` is the schema's own `$id`.
  const steps = typeof $ref === 'string' && stepsOf($ref.replace(/^[^#]*/, ''));
  const referred = steps && readPath(root, steps);
  const parts = [schema.anyOf, schema.oneOf, schema.allOf, referred].flat();
  return parts.some((part) => describesValue(part, root, seen));
}

function underResult(schema: JsonSchema): JsonSchema {
  return {
    type: 'object',
    required: ['result'],
    properties: { result: rebase(schema, '/properties/result') },
  };
}

/** The library's own parsing still runs, so refinements and transforms hold. */
function standardUnderResult(schema: Schema): Schema {
  const compiled = compileSchema(schema);
  const lift = (outcome: StandardResult): StandardResult =>
    outcome.issues
      ? { issues: outcome.issues.map((issue) => ({ ...issue, path: ['result', ...(issue.path ?? [])] })) }
      : { value: { result: outcome.value } };
  return {
    '~standard': {
      version: 1,
      vendor: 'beddel',
      validate(output: unknown) {
        const outcome = (schema as StandardSchema)['~standard'].validate(readPath(output, ['result']));
        return 'then' in outcome ? outcome.then(lift) : lift(outcome);
      },
      jsonSchema: { input: () => underResult(compiled.json), output: () => underResult(compiled.parsedJson) },
    },
  };
}
