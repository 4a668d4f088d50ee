import {
  ANY_OBJECT,
  listShape,
  type ObjectShape,
  optionsOf,
  type Shape,
  type SingleShape,
  UNKNOWN,
  unionShape,
} from './shape.ts';

/** Past this many pairs of alternatives, knowing less is better than taking longer. */
const MAX_PAIRS = 256;

/** The shape of a value that has both shapes, as under `allOf`. */
export function intersect(first: Shape, second: Shape): Shape {
  if (first.kind === 'unknown') return second;
  if (second.kind === 'unknown') return first;
  if (optionsOf(first).length * optionsOf(second).length > MAX_PAIRS) return UNKNOWN;

  const both: Shape[] = [];
  for (const a of optionsOf(first)) {
    for (const b of optionsOf(second)) {
      if (a.kind === b.kind)
        both.push(a.opens || b.opens ? { ...ofOneKind(a, b), opens: true } : ofOneKind(a, b));
    }
  }
  return unionShape(both);
}

function ofOneKind(a: SingleShape, b: SingleShape): SingleShape {
  if (a.kind === 'object' && b.kind === 'object') return mergeObjects(a, b);
  if (a.kind === 'list' && b.kind === 'list') return listShape(intersect(a.item, b.item));
  return a.sealed || ('values' in a && !b.sealed) ? a : b;
}

function mergeObjects(a: ObjectShape, b: ObjectShape): ObjectShape {
  if (a === ANY_OBJECT) return b;
  if (b === ANY_OBJECT) return a;
  const fields = new Map(a.fields);
  for (const [name, field] of b.fields) {
    const other = fields.get(name);
    fields.set(
      name,
      other
        ? { shape: intersect(other.shape, field.shape), optional: other.optional && field.optional }
        : field,
    );
  }
  return { kind: 'object', fields, rest: a.rest ?? b.rest };
}
