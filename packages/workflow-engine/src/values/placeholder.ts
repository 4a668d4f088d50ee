import { REDACTED_VALUE } from '@beddel/core-executor';
import { jsonOf } from '@beddel/core-executor/internal';
import { asText } from '../text/as-text.ts';

type Fields = Record<string, unknown>;

const PREFIX = 'sealed_';
const ANYWHERE = /sealed_[0-9a-f]{24}/g;
const WHOLE = /^sealed_[0-9a-f]{24}$/;
const MAX_DEPTH = 256;
const DIGITS = 24;

/** Random digits that no placeholder has yet. Drawing many costs little more than drawing a few. */
let unused = '';

/** Random, so that it tells nothing of the value. It passes unchanged through Markdown, JSON and a URL. */
export function newPlaceholder(): string {
  if (unused === '')
    unused = Buffer.from(crypto.getRandomValues(new Uint8Array(64 * DIGITS))).toString('hex');
  const digits = unused.slice(0, DIGITS);
  unused = unused.slice(DIGITS);
  return PREFIX + digits;
}

/** Whether this stands for a sealed value. */
export function isPlaceholder(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith(PREFIX) && WHOLE.test(value);
}

/**
 * Replaces the texts in a value that hold a placeholder, and copies only what that changes. An object with a `toJSON`
 * is read and copied as that gives it, so that nothing comes out that it keeps to itself.
 */
export function mapHolders(value: unknown, replace: (text: string) => unknown): unknown {
  /** Each object is read once, since an ORM's entities refer to each other in every direction. */
  let results: Map<object, unknown> | undefined;

  function map(part: unknown, depth: number): unknown {
    if (typeof part === 'string') return part.includes(PREFIX) ? replace(part) : part;
    if (typeof part !== 'object' || part === null || depth > MAX_DEPTH || ArrayBuffer.isView(part))
      return part;
    results ??= new Map();
    if (results.has(part)) return results.get(part);
    results.set(part, part);
    const written = jsonOf(part);
    const mapped = written === part ? mapParts(part as Fields, depth + 1) : map(written, depth + 1);
    if (Object.is(mapped, written)) return part;
    results.set(part, mapped);
    return mapped;
  }

  function mapParts(original: Fields, depth: number): Fields {
    let copy = original;
    for (const key of Object.keys(original)) {
      const mapped = map(original[key], depth);
      if (Object.is(mapped, original[key])) continue;
      if (copy === original) copy = (Array.isArray(original) ? original.slice() : { ...original }) as Fields;
      copy[key] = mapped;
    }
    return copy;
  }

  return map(value, 0);
}

/** Replaces every placeholder in a value. Within text, what stands in for one is written as text. */
export function replacePlaceholders(value: unknown, replace: (placeholder: string) => unknown): unknown {
  return mapHolders(value, (text) =>
    WHOLE.test(text) ? replace(text) : text.replace(ANYWHERE, (found) => asText(replace(found))),
  );
}

/** A value for someone who may not see what is sealed in it. */
export function withoutSealed(value: unknown): unknown {
  return replacePlaceholders(value, () => REDACTED_VALUE);
}

/** A user may have seen a placeholder of their own thread, and typing it must not count as holding it. */
export function defused<T>(input: T): T {
  return replacePlaceholders(input, () => `${PREFIX}unknown`) as T;
}
