import { NUMBER, optionsOf, type Shape, type SingleShape, UNKNOWN, unionShape } from './shape.ts';

export interface Member {
  readonly shape: Shape;
  /** A schema says that it may be missing. */
  readonly optional: boolean;
  /** A schema vouches for it: it is missing only if it is optional. */
  readonly declared: boolean;
}

/** What stands under `key` in a value of this shape, or undefined if nothing can. */
export function memberOf(shape: Shape, key: string | number): Member | undefined {
  if (shape.kind === 'unknown') return { shape, optional: false, declared: false };
  if (shape.kind !== 'union') return singleMember(shape, key);
  const members = shape.options.flatMap((option) => singleMember(option, key) ?? []);
  if (members.length === 0) return undefined;
  return {
    shape: unionShape(members.map((member) => member.shape)),
    optional: members.length < shape.options.length || members.some((member) => member.optional),
    declared: members.every((member) => member.declared),
  };
}

function singleMember(shape: SingleShape, key: string | number): Member | undefined {
  if (shape.kind === 'object') {
    const field = shape.fields.get(String(key));
    if (field) return { shape: field.shape, optional: field.optional, declared: true };
    return shape.rest && { shape: shape.rest, optional: false, declared: false };
  }
  if (shape.kind === 'list' && /^\d+$/.test(String(key)))
    return { shape: shape.item, optional: false, declared: false };
  const sized = shape.kind === 'list' || (shape.kind === 'string' && !shape.sealed);
  return sized && key === 'length' ? { shape: NUMBER, optional: false, declared: true } : undefined;
}

export function fieldNames(shape: Shape): string[] {
  return [
    ...new Set(
      optionsOf(shape).flatMap((option) => (option.kind === 'object' ? [...option.fields.keys()] : [])),
    ),
  ];
}

export function itemOf(shape: Shape): Shape {
  if (shape.kind === 'list') return shape.item;
  const items = optionsOf(shape).flatMap((option) => (option.kind === 'list' ? [option.item] : []));
  return items.length > 0 ? unionShape(items) : UNKNOWN;
}

/** Whether a value of this shape may be of that kind. */
export function mayBe(shape: Shape, kind: SingleShape['kind']): boolean {
  return shape.kind === 'unknown' || optionsOf(shape).some((option) => option.kind === kind);
}
