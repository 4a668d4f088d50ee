export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Stricter than `isRecord`: a Date or a Map is a value, and not a set of fields. */
export function isFields(value: unknown): value is Record<string, unknown> {
  return value?.constructor === Object || Object.prototype.toString.call(value) === '[object Object]';
}

/** Whether an object is a literal or has no prototype, in this realm or another. */
export function isPlain(value: object): boolean {
  if (value.constructor === Object) return true;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

const WIDEST_ROW = 32;

/**
 * Whether it is a literal of a few fields, none of which is an object. Most objects in a large value are, and a
 * walk need not remember them: they lead nowhere, and cost little however often they are met.
 */
export function isRow(value: object): value is Record<string, unknown> {
  if (value.constructor !== Object) return false;
  let width = 0;
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if ((typeof field === 'object' && field !== null) || ++width > WIDEST_ROW) return false;
  }
  return true;
}

/** Assigns an own property, also when the key is `__proto__`. */
export function setOwn(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

export function isTextList(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
