/** A copy of all the data in a value. An instance of some other class is passed on as it is. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (Object.getPrototypeOf(value) === Object.prototype) {
    const copy = { ...value } as Record<string, unknown>;
    for (const key in copy) {
      const field = copy[key];
      if (typeof field === 'object' && Object.hasOwn(copy, key)) copy[key] = copyOf(field);
    }
    return copy as T;
  }
  if (value instanceof Map) return new Map(copyOf([...value])) as T;
  if (value instanceof Set) return new Set(copyOf([...value])) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (value instanceof Uint8Array) return Uint8Array.prototype.slice.call(value) as T;
  return value;
}
