import { fieldsOf } from '@beddel/core-executor/internal';

/** Mapping keys and list indexes, from the root down. */
export type Path = readonly (string | number)[];

/** Reads own properties, list items, the fields that `toJSON` gives, and a `length`. Undefined when missing. */
export function readPath(value: unknown, path: Path): unknown {
  let current = value;
  for (const key of path) current = readKey(current, key);
  return current;
}

export function readKey(value: unknown, key: string | number): unknown {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' && key === 'length' ? value.length : undefined;
  if (Object.hasOwn(value, key)) return (value as Record<string | number, unknown>)[key];
  const fields = fieldsOf(value);
  return fields !== value && Object.hasOwn(fields, key) ? readKey(fields, key) : undefined;
}
