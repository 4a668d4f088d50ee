import { isPlain, setOwn } from '../records.ts';
import { REDACTED_VALUE, type Secrets } from './secrets.ts';
import { isError, read, SECRET_PREFIX, UNREADABLE } from './texts.ts';

const MAX_DEPTH = 128;
/** Shared references can describe a value far larger than the memory that holds it. */
const MAX_REPEATED_PARTS = 200_000;

/**
 * A JSON-safe copy of any value, without `_secret_` fields' values and without the text of `secrets`.
 * Keys in `publicKeys` are kept as they are.
 */
export function snapshot(value: unknown, secrets?: Secrets, publicKeys?: ReadonlySet<string>): unknown {
  const ancestors: object[] = [];
  const seen = new Set<object>();
  let repeatedParts = 0;

  function copy(part: unknown): unknown {
    switch (typeof part) {
      case 'string':
        return secrets?.blank(part) ?? part;
      case 'number':
        if (secrets && secrets.lengthAt(String(part), 0) === String(part).length) return REDACTED_VALUE;
        return Number.isFinite(part) ? part : null;
      case 'bigint':
        return copy(String(part));
      case 'boolean':
        return part;
      case 'object':
        return part === null ? null : copyIfReadable(part);
      default:
        return undefined;
    }
  }

  function copyIfReadable(part: object): unknown {
    const depth = ancestors.length;
    try {
      return copyObject(part);
    } catch {
      // A proxy may throw on any access.
      ancestors.length = depth;
      return UNREADABLE;
    }
  }

  function copyObject(part: object): unknown {
    const isList = Array.isArray(part);
    const summary = isList || isPlain(part) ? undefined : summarise(part);
    if (summary !== undefined) return copy(summary);
    if (ancestors.length >= MAX_DEPTH) return '[Too deep]';
    if (seen.has(part)) {
      if (ancestors.includes(part)) return '[Circular]';
      if (repeatedParts > MAX_REPEATED_PARTS) return '[Repeated]';
      repeatedParts += 1 + (isList ? part.length : Object.keys(part).length);
    }
    seen.add(part);
    ancestors.push(part);
    const result = isList ? copyItems(part) : copyFields(part);
    ancestors.pop();
    return result;
  }

  function copyItems(items: readonly unknown[]): unknown[] {
    const result: unknown[] = [];
    for (const item of items) result.push(copy(item) ?? null);
    return result;
  }

  function copyFields(fields: object): object {
    const result: Record<string, unknown> = {};
    for (const key of Object.keys(fields)) {
      const field = read(fields, key);
      const hidden = key.startsWith(SECRET_PREFIX) && field !== null && field !== undefined;
      const shown = hidden ? REDACTED_VALUE : copy(field);
      if (shown !== undefined)
        setOwn(result, secrets && !publicKeys?.has(key) ? secrets.blank(key) : key, shown);
    }
    return result;
  }

  return copy(value);
}

/** What stands for a built-in object. No schema can mark a part of a collection, so its content is left out. */
function summarise(value: object): unknown {
  if (value instanceof Date || value instanceof URL) return value.toJSON();
  if (value instanceof Map) return `[Map of ${value.size}]`;
  if (value instanceof Set) return `[Set of ${value.size}]`;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  return isError(value) ? { name: value.name, message: value.message } : undefined;
}
