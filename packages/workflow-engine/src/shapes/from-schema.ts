import type { JsonSchema } from '@beddel/core-executor';
import { isRecord, stepsOf } from '@beddel/core-executor/internal';
import { readPath } from '@beddel/yaml-source';
import { intersect } from './intersect.ts';
import { type MarkMeaning, withMark } from './marks.ts';
import {
  ANY_OBJECT,
  type Field,
  kindOf,
  listShape,
  type ObjectShape,
  optionsOf,
  type ScalarShape,
  type Shape,
  type SingleShape,
  UNKNOWN,
  unionShape,
} from './shape.ts';

type Keywords = Readonly<Record<string, unknown>>;
type Convert = (schema: unknown) => Shape;

const SCALAR_RULES: readonly string[] = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'pattern',
  'format',
];

/** Keywords under which a schema can declare fields that `properties` does not show. */
const MORE_FIELDS: readonly string[] = [
  'patternProperties',
  'then',
  'else',
  'dependentSchemas',
  'dependencies',
];

const shapes: Readonly<Record<MarkMeaning, WeakMap<object, Shape>>> = {
  sealed: new WeakMap(),
  opens: new WeakMap(),
  nothing: new WeakMap(),
};

/** The shape of the values that a schema accepts. It may admit more than the schema does, never less. */
export function shapeOf(root: JsonSchema | undefined, marks: MarkMeaning = 'nothing'): Shape {
  if (!isRecord(root)) return UNKNOWN;
  const known = shapes[marks].get(root);
  if (known) return known;

  const seen = new Map<unknown, Shape>();
  const convert: Convert = (schema) => {
    // A nested `$id` changes what `#` means below it.
    if (!isRecord(schema) || (schema !== root && '$id' in schema && '$defs' in schema)) return UNKNOWN;
    const converted = seen.get(schema);
    if (converted) return converted;
    // A schema that contains itself is unknown from its second level on.
    seen.set(schema, UNKNOWN);
    const shape = withMark(combine(schema, root, convert), schema, marks);
    seen.set(schema, shape);
    return shape;
  };
  const shape = convert(root);
  shapes[marks].set(root, shape);
  return shape;
}

function combine(schema: Keywords, root: Keywords, convert: Convert): Shape {
  let shape = ownShape(schema, convert);
  const alsoFits = (part: unknown): void => {
    const other = convert(part);
    shape = other.kind === 'unknown' ? opened(shape) : intersect(shape, other);
  };
  if ('$ref' in schema || '$dynamicRef' in schema) alsoFits(referent(schema.$ref, root));
  if (Array.isArray(schema.allOf)) schema.allOf.forEach(alsoFits);
  for (const options of [schema.anyOf, schema.oneOf]) {
    if (!Array.isArray(options)) continue;
    const either = unionShape(options.map(convert));
    shape = either.kind === 'unknown' ? opened(shape) : intersect(shape, either);
  }
  if (schema['x-literal'] !== true) return shape;
  return unionShape(optionsOf(shape).map((option) => ({ ...option, literal: true })));
}

/** A part of the schema that cannot be read may declare any field. */
function opened(shape: Shape): Shape {
  return unionShape(
    optionsOf(shape).map((option) =>
      option.kind === 'object' && !option.strict ? { ...option, rest: UNKNOWN } : option,
    ),
  );
}

function referent(ref: unknown, root: Keywords): unknown {
  const steps = stepsOf(ref);
  return steps && readPath(root, steps);
}

function ownShape(schema: Keywords, convert: Convert): Shape {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (Array.isArray(values)) return enumShape(values);
  const type = schema.type ?? ('properties' in schema ? 'object' : 'items' in schema ? 'array' : []);
  return unionShape((Array.isArray(type) ? type : [type]).map((name) => typeShape(name, schema, convert)));
}

function enumShape(values: readonly unknown[]): Shape {
  return unionShape(
    [...Map.groupBy(values, kindOf)].map(([kind, ofKind]): SingleShape => {
      if (kind === 'object') return ANY_OBJECT;
      return kind === 'list' ? listShape(UNKNOWN) : { kind, values: ofKind };
    }),
  );
}

function typeShape(type: unknown, schema: Keywords, convert: Convert): Shape {
  switch (type) {
    case 'object':
      return objectOf(schema, convert);
    case 'array':
      return listShape('prefixItems' in schema ? UNKNOWN : convert(schema.items));
    case 'integer':
      return scalarOf('number', type, schema);
    case 'null':
    case 'boolean':
    case 'number':
    case 'string':
      return scalarOf(type, type, schema);
    default:
      return UNKNOWN;
  }
}

function scalarOf(kind: ScalarShape['kind'], type: string, schema: Keywords): ScalarShape {
  const rules = SCALAR_RULES.filter((rule) => rule in schema);
  if (rules.length === 0 && type !== 'integer') return { kind };
  return { kind, rules: { type, ...Object.fromEntries(rules.map((rule) => [rule, schema[rule]])) } };
}

function objectOf(schema: Keywords, convert: Convert): ObjectShape {
  const required = new Set<string>(Array.isArray(schema.required) ? schema.required : []);
  const fields = new Map<string, Field>();
  for (const [name, property] of Object.entries(isRecord(schema.properties) ? schema.properties : {})) {
    fields.set(name, { shape: convert(property), optional: !required.has(name) });
  }
  const declaresNothing = fields.size === 0;
  for (const name of required) if (!fields.has(name)) fields.set(name, { shape: UNKNOWN, optional: false });

  const more = schema.additionalProperties ?? schema.unevaluatedProperties;
  if (MORE_FIELDS.some((keyword) => keyword in schema)) return { kind: 'object', fields, rest: UNKNOWN };
  if (more === false) return { kind: 'object', fields, strict: schema.additionalProperties === false };
  if (more !== undefined) return { kind: 'object', fields, rest: convert(more) };
  if (fields.size === 0) return ANY_OBJECT;
  return { kind: 'object', fields, rest: declaresNothing ? UNKNOWN : undefined };
}
