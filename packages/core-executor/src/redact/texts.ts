import { isPlain, isRow } from '../records.ts';
import { gettersOf, jsonOf } from './instances.ts';

/** A field with this prefix is sensitive, whatever the schema says. */
export const SECRET_PREFIX = '_secret_';
export const UNREADABLE = '[Unreadable]';
/** A `toJSON` can give new instances without end. */
const MAX_WRITTEN = 200_000;

export function secretGettersOf(object: object): string[] {
  return gettersOf(object).filter((key) => key.startsWith(SECRET_PREFIX));
}

/** Adds every string and number in `value`, at any depth, to `texts`. */
export function addTexts(value: unknown, texts: string[]): void {
  addText(value, texts);
  if (typeof value === 'object') eachPart(value, (part) => addText(part, texts));
}

function addText(part: unknown, texts: string[]): void {
  if (typeof part === 'string') texts.push(part);
  else if (typeof part === 'number' || typeof part === 'bigint') texts.push(String(part));
  else if (part instanceof URL) texts.push(part.href);
}

/** Adds the text under every `_secret_` field of `value` to `texts`. */
export function addPrefixedTexts(value: unknown, texts: string[]): void {
  const parts: unknown[] = [];
  eachPart(value, (part, key) => {
    if (typeof key === 'string' && key.startsWith(SECRET_PREFIX)) parts.push(part);
  });
  if (parts.length > 0) addTexts(parts, texts);
}

/** Visits all that a log of `root` could show. It does not recurse, and opens each container once. */
export function eachPart(root: unknown, visit: (part: unknown, key: unknown) => void): void {
  if (typeof root !== 'object' || root === null) return;
  const containers = new Set<object>([root]);
  const meet = (part: unknown, key: unknown): void => {
    visit(part, key);
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part) || containers.has(part)) return;
    if (isReadableRow(part)) for (const name in part) visit(read(part, name), name);
    else containers.add(part);
  };
  let written = 0;
  const meetFields = (object: object): void => {
    for (const key of keysOf(object)) meet(read(object, key), key);
    if (isPlain(object)) return;
    for (const key of secretGettersOf(object)) meet(read(object, key), key);
    if (written++ < MAX_WRITTEN) meet(jsonOf(object), undefined);
  };
  for (const container of containers) {
    try {
      if (Array.isArray(container) || container instanceof Map || container instanceof Set)
        container.forEach(meet);
      else if (!ArrayBuffer.isView(container)) meetFields(container);
    } catch {
      // What a proxy refuses to show, no log shows either.
    }
  }
}

/** An error's text is in properties that are not enumerable, and a DOMException's are not even its own. */
export function keysOf(value: object): string[] {
  if (!isError(value)) return Object.keys(value);
  return [...new Set(['name', 'message', 'stack', ...Object.getOwnPropertyNames(value)])];
}

export function isError(value: unknown): value is Error {
  return value instanceof Error || Object.prototype.toString.call(value) === '[object Error]';
}

export function read(container: object, key: string): unknown {
  try {
    return (container as Record<string, unknown>)[key];
  } catch {
    return UNREADABLE;
  }
}

/** A getter or a proxy may throw. */
function isReadableRow(part: object): boolean {
  try {
    return isRow(part);
  } catch {
    return false;
  }
}
