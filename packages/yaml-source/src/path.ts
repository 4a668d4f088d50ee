/** Mapping keys and list indexes, from the root down. */
export type Path = readonly (string | number)[];

/** Reads own properties and list items only, and the `length` of a list or a string. Undefined when missing. */
export function readPath(value: unknown, path: Path): unknown {
  let current = value;
  for (const key of path) current = readKey(current, key);
  return current;
}

export function readKey(value: unknown, key: string | number): unknown {
  if (typeof value === 'object' && value !== null) {
    return Object.hasOwn(value, key) ? (value as Record<string | number, unknown>)[key] : undefined;
  }
  return typeof value === 'string' && key === 'length' ? value.length : undefined;
}
