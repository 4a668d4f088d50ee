import type { JsonSchema } from '@beddel/core-executor';

/** What the checker knows of a value. Where it knows nothing, it says nothing. */
export type Shape = { readonly kind: 'unknown' } | UnionShape | SingleShape;

export type SingleShape = (ScalarShape | ListShape | ObjectShape) & {
  /** Whether it is read as written, so that no reference may stand for it. */
  readonly literal?: boolean;
  /** It is a placeholder, for a value of this shape. */
  readonly sealed?: Shape;
  /** It is text with a placeholder in it. */
  readonly quotesSealed?: boolean;
  /** A placeholder that is given here, or inside it, is opened. */
  readonly opens?: boolean;
};

export interface ScalarShape {
  readonly kind: 'null' | 'boolean' | 'number' | 'string';
  /** The only values that it can have. */
  readonly values?: readonly unknown[];
  /** A schema with further rules, such as `minimum`, to hold a literal to. */
  readonly rules?: JsonSchema;
}

export interface ListShape {
  readonly kind: 'list';
  readonly item: Shape;
}

export interface ObjectShape {
  readonly kind: 'object';
  readonly fields: ReadonlyMap<string, Field>;
  /** The shape of fields that are not declared. Without it, naming such a field is an error. */
  readonly rest?: Shape | undefined;
  /** Whether a validator refuses fields that are not declared. */
  readonly strict?: boolean;
}

export interface Field {
  readonly shape: Shape;
  readonly optional: boolean;
}

interface UnionShape {
  readonly kind: 'union';
  readonly options: readonly SingleShape[];
}

export const UNKNOWN: Shape = { kind: 'unknown' };
export const NULL: ScalarShape = { kind: 'null' };
export const BOOLEAN: ScalarShape = { kind: 'boolean' };
export const NUMBER: ScalarShape = { kind: 'number' };
export const STRING: ScalarShape = { kind: 'string' };
export const ANY_OBJECT: ObjectShape = { kind: 'object', fields: new Map(), rest: UNKNOWN };

export function listShape(item: Shape): ListShape {
  return { kind: 'list', item };
}

/** An object with just these fields, of which those named in `optional` may be missing. */
export function objectShape(
  fields: Readonly<Record<string, Shape>>,
  optional: readonly string[] = [],
): ObjectShape {
  const declared = new Map<string, Field>();
  for (const [name, shape] of Object.entries(fields))
    declared.set(name, { shape, optional: optional.includes(name) });
  return { kind: 'object', fields: declared };
}

/** Any one of these shapes. */
export function unionShape(shapes: readonly Shape[]): Shape {
  if (shapes.length === 1) return shapes[0] as Shape;
  const options = new Set<SingleShape>();
  for (const shape of shapes) {
    if (shape.kind === 'unknown') return UNKNOWN;
    for (const option of optionsOf(shape)) options.add(option);
  }
  const [first] = options;
  if (!first) return UNKNOWN;
  return options.size === 1 ? first : { kind: 'union', options: [...options] };
}

/** The alternatives of a shape: none if it is unknown. */
export function optionsOf(shape: Shape): readonly SingleShape[] {
  if (shape.kind === 'unknown') return [];
  return shape.kind === 'union' ? shape.options : [shape];
}

export function kindOf(value: unknown): SingleShape['kind'] {
  if (value === null || value === undefined) return 'null';
  if (Array.isArray(value)) return 'list';
  const type = typeof value;
  return type === 'string' || type === 'number' || type === 'boolean' ? type : 'object';
}
