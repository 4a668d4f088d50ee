import type { TLocalizedValidationError } from 'typebox/error';
import { Build, Errors, type XSchema } from 'typebox/schema';
import { isPlain, isRecord, setOwn } from '../records.ts';
import { KEYWORDS } from './keywords.ts';
import { lintSchema } from './lint.ts';
import { patternOf } from './pattern.ts';
import { keysOf } from './pointer.ts';
import type { Dialect, Finding, JsonSchema, Verdict } from './types.ts';

interface Refinement {
  check(value: unknown): boolean;
  error(): string;
}

/** Types of TypeBox 0.34 that the validator does not know. */
const CLASS_TYPES: ReadonlyMap<unknown, Refinement> = new Map([
  [
    'Date',
    { check: (value) => value instanceof Date && !Number.isNaN(+value), error: () => 'must be a Date' },
  ],
  ['Uint8Array', { check: (value) => value instanceof Uint8Array, error: () => 'must be a Uint8Array' }],
]);

/** The validator's own `uniqueItems` takes quadratic time to explain a list of many duplicates. */
const UNIQUE_ITEMS: Refinement = {
  check: (value) => !Array.isArray(value) || new Set(value.map(canonical)).size === value.length,
  error: () => 'must not have duplicate items',
};

/** The schema is checked now, and turned into code when the first value arrives. */
export class JsonDialect implements Dialect {
  private readonly schema: JsonSchema;
  private compiled: Compiled | undefined = undefined;

  constructor(schema: unknown) {
    lintSchema(schema);
    this.schema = schema as JsonSchema;
  }

  json(): JsonSchema {
    return this.schema;
  }

  check(value: unknown): Verdict {
    this.compiled ??= compile(this.schema);
    const { validator, adapted, namesInherited } = this.compiled;
    const subject = namesInherited ? withoutPrototypes(value) : value;
    return validator.Check(subject) ? { value } : findingsIn(subject, adapted);
  }
}

interface Compiled {
  readonly adapted: XSchema;
  readonly validator: { Check(value: unknown): boolean };
  /** The validator finds a property with `in`, so every object would seem to have a `toString`. */
  readonly namesInherited: boolean;
}

function compile(schema: unknown): Compiled {
  const names: string[] = [];
  const adapted = adapt(schema, names) as XSchema;
  const namesInherited = names.some((name) => name in Object.prototype);
  return { adapted, validator: Build(adapted).Evaluate(), namesInherited };
}

function findingsIn(value: unknown, schema: XSchema): Verdict {
  return { findings: Errors(schema, value)[1].flatMap(explain) };
}

/** A copy in the terms that the validator checks well. Adds the property names that it meets to `names`. */
function adapt(schema: unknown, names: string[]): unknown {
  if (Array.isArray(schema)) return schema.map((item) => adapt(item, names));
  if (!isRecord(schema)) return schema;

  const copy: Record<string, unknown> = {};
  for (const [keyword, value] of Object.entries(schema)) {
    const holds = KEYWORDS.get(keyword)?.holds;
    if (value === undefined) continue;
    if (holds === 'map') {
      const entries = Object.entries(value as object);
      copy[keyword] = Object.fromEntries(entries.map(([key, child]) => [key, adapt(child, names)]));
    } else copy[keyword] = holds ? adapt(value, names) : value;
  }
  const { properties, required, dependentRequired, dependentSchemas, dependencies } = copy;
  for (const source of [properties, { required }, dependentRequired, dependentSchemas, dependencies]) {
    for (const entry of Object.entries(source ?? {})) {
      for (const name of entry.flat()) if (typeof name === 'string') names.push(name);
    }
  }

  const refinements = [schema['~refine'] ?? [], CLASS_TYPES.get(copy.type) ?? []].flat();
  if (copy.uniqueItems) refinements.push(UNIQUE_ITEMS);
  delete copy.uniqueItems;
  if (refinements.length > 0) copy['~refine'] = refinements;
  if (copy.pattern !== undefined) copy.pattern = patternOf(copy.pattern as string | RegExp);
  return copy;
}

function withoutPrototypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutPrototypes);
  if (!isRecord(value) || !isPlain(value)) return value;
  const copy: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value)) setOwn(copy, key, withoutPrototypes(value[key]));
  return copy;
}

/** Text that is equal for equal values, whatever the order of their keys. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value === 'string' || value instanceof Date) return JSON.stringify(value);
  if (!isRecord(value)) return String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

/** Words an error so that a person or a model can correct the value. Only the schema is ever quoted. */
function explain(error: TLocalizedValidationError): Finding[] {
  const path = keysOf(error.instancePath);
  const each = (keys: readonly PropertyKey[], message: string): Finding[] =>
    keys.slice(0, 8).map((key) => ({ path: [...path, String(key)], message }));
  switch (error.keyword) {
    case 'required':
      return each(error.params.requiredProperties, 'is required');
    case 'unevaluatedProperties':
      return each(error.params.unevaluatedProperties, 'is not allowed');
    case 'propertyNames':
      return each(error.params.propertyNames, 'is not an allowed name');
    case 'additionalProperties':
      // Each of those properties has an error of its own.
      return [];
    case 'boolean':
      return [{ path, message: 'is not allowed' }];
    case 'pattern':
      return [{ path, message: `must match ${error.params.pattern}` }];
    case 'const':
      return [{ path, message: `must be ${canonical(error.params.allowedValue)}` }];
    case 'enum': {
      const allowed = error.params.allowedValues;
      const listed = allowed.slice(0, 20).map(canonical).join(', ');
      return [{ path, message: `must be one of ${listed}${allowed.length > 20 ? ', …' : ''}` }];
    }
    default:
      return [{ path, message: error.message }];
  }
}
