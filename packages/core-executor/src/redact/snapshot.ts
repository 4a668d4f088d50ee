import { isPlain, setOwn } from '../records.ts';
import type { Place } from '../schema/marks.ts';
import { describedKeys } from './described-keys.ts';
import { fieldsOf } from './instances.ts';
import { REDACTED_VALUE, type Secrets } from './secrets.ts';
import { isError, read, SECRET_PREFIX, UNREADABLE } from './texts.ts';

/** Absent where nothing is marked. */
type Marked = Place | null | undefined;

const MAX_DEPTH = 128;
/** Shared references can describe a value far larger than the memory that holds it. */
const MAX_REPEATED_PARTS = 200_000;
/** Remembering an object costs as much as copying it, and only a large copy has to know what it repeats. */
const FORGETFUL_PARTS = 100_000;

/**
 * A JSON-safe copy of any value, without `_secret_` fields' values, the text of `secrets`, and the parts that are
 * marked from `root` down. Keys in `publicKeys` are kept as they are.
 */
export function snapshot(
  value: unknown,
  secrets?: Secrets,
  publicKeys?: ReadonlySet<string>,
  root?: Place,
): unknown {
  const ancestors: object[] = [];
  let seen: Set<object> | undefined;
  let parts = 0;
  let repeatedParts = 0;

  /** Marks apply to what a part is shown as: a date is text, and a cycle ends in text. */
  function show(part: unknown, place: Marked): unknown {
    if (typeof part === 'string') return place?.hides(part) ? REDACTED_VALUE : (secrets?.blank(part) ?? part);
    const shown = copy(part, place?.marked ? null : place);
    return place?.hides(shown) ? REDACTED_VALUE : shown;
  }

  function copy(part: unknown, place: Marked): unknown {
    switch (typeof part) {
      case 'number':
        if (secrets && secrets.lengthAt(String(part), 0) === String(part).length) return REDACTED_VALUE;
        return Number.isFinite(part) ? part : null;
      case 'bigint':
        return show(String(part), place);
      case 'boolean':
        return part;
      case 'object':
        return part === null ? null : copyIfReadable(part, place);
      default:
        return undefined;
    }
  }

  function copyIfReadable(part: object, place: Marked): unknown {
    const depth = ancestors.length;
    try {
      return copyObject(part, place);
    } catch {
      // A proxy may throw on any access.
      ancestors.length = depth;
      return UNREADABLE;
    }
  }

  function copyObject(part: object, place: Marked): unknown {
    const isList = Array.isArray(part);
    const summary = isList || isPlain(part) ? undefined : summarise(part);
    if (summary !== undefined) return show(summary, place);
    if (ancestors.length >= MAX_DEPTH) return '[Too deep]';
    if (ancestors.includes(part)) return '[Circular]';
    if (parts > FORGETFUL_PARTS) seen ??= new Set();
    if (seen?.has(part)) {
      if (repeatedParts > MAX_REPEATED_PARTS) return '[Repeated]';
      repeatedParts += 1 + (isList ? part.length : Object.keys(part).length);
    }
    seen?.add(part);
    ancestors.push(part);
    const result = isList ? copyItems(part, place) : copyFields(part, place);
    ancestors.pop();
    return result;
  }

  function copyItems(items: readonly unknown[], place: Marked): unknown[] {
    const result: unknown[] = [];
    parts += items.length;
    for (const item of items) result.push(show(item, place?.child(result.length)) ?? null);
    return result;
  }

  function copyFields(fields: object, place: Marked): object {
    const result: Record<string, unknown> = {};
    const keys = isPlain(fields) ? Object.keys(fields) : shownKeys(fields, place);
    parts += keys.length;
    for (const key of keys) {
      const field = read(fields, key);
      const blanked = secrets?.blank(key) ?? key;
      const name = blanked === key || publicKeys?.has(key) ? key : blanked;
      const hidden = key.startsWith(SECRET_PREFIX) && field !== null && field !== undefined;
      const shown = hidden ? REDACTED_VALUE : show(field, place?.child(key));
      if (shown !== undefined) setOwn(result, name, shown);
    }
    return result;
  }

  return show(value, root);
}

/** The properties of an instance in which no sensitive value can stand under another name. */
function shownKeys(instance: object, place: Marked): string[] {
  const fields = fieldsOf(instance);
  if (fields !== instance) return Object.keys(fields).filter((key) => key in instance);
  return describedKeys(instance, place) ?? Object.keys(instance);
}

/** What stands for a built-in object. No schema can mark a part of a collection, so its content is left out. */
function summarise(value: object): unknown {
  if (value instanceof Date || value instanceof URL) return value.toJSON();
  if (value instanceof Map) return `[Map of ${value.size}]`;
  if (value instanceof Set) return `[Set of ${value.size}]`;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  return isError(value) ? { name: value.name, message: value.message } : undefined;
}
