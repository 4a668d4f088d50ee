import { isPlain } from '../records.ts';

// A class instance, such as an ORM's row, may have its fields as getters and list them through `toJSON`. Its own
// properties then hold the same values, and older ones, under names that no mark reaches.

const NONE: readonly string[] = [];
const gettersByPrototype = new WeakMap<object, readonly string[]>();

/** What an object's `toJSON` gives. The object itself if it has none that works, or is a date, a URL or bytes. */
export function jsonOf(object: { toJSON?: unknown }): unknown {
  try {
    if (typeof object.toJSON !== 'function') return object;
    const written = object.toJSON as () => unknown;
    return object instanceof Date || object instanceof URL || ArrayBuffer.isView(object)
      ? object
      : written.call(object);
  } catch {
    return object;
  }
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
