import { isPlain, isRecord } from '../records.ts';

// A class instance, such as an ORM's row, may have its fields as getters and list them through `toJSON`. Its own
// properties then hold the same values, and older ones, under names that no mark reaches.

const NONE: readonly string[] = [];
const gettersByPrototype = new WeakMap<object, readonly string[]>();

/** What an object's `toJSON` gives. The value itself if it has none that works, or is a date, a URL or bytes. */
export function jsonOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  try {
    const { toJSON } = value as { toJSON?: unknown };
    if (typeof toJSON !== 'function') return value;
    return value instanceof Date || value instanceof URL || ArrayBuffer.isView(value)
      ? value
      : toJSON.call(value);
  } catch {
    return value;
  }
}

/** What lists an object's fields: what its `toJSON` gives, if that has any, or else the object. */
export function fieldsOf(object: object): object {
  const written = jsonOf(object);
  return isRecord(written) ? written : object;
}

/** The names of the getters that an object has from its classes. Read only those that matter: one may start a query. */
export function gettersOf(object: object): readonly string[] {
  if (isPlain(object)) return NONE;
  const prototype: object = Object.getPrototypeOf(object);
  let names = gettersByPrototype.get(prototype);
  if (names === undefined) {
    const found = new Set<string>();
    for (let each = prototype; Object.getPrototypeOf(each) !== null; each = Object.getPrototypeOf(each)) {
      for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(each)))
        if (get) found.add(name);
    }
    names = [...found];
    gettersByPrototype.set(prototype, names);
  }
  return names;
}
