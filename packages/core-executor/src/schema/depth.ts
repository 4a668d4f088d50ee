import { isPlain, isRow } from '../records.ts';

/** The highest limit that may be set. Validators recurse, as this walk does, and past it they could run out of stack. */
export const DEEPEST_INPUT = 1000;

const TOO_DEEP = -1;
const ON_PATH = -1;
/** How many items and fields are read before it pays to remember their containers. */
const FORGETFUL_READS = 4_000_000;

/**
 * Whether lists and plain objects are nested more than `limit` deep. A cycle adds no depth.
 * Nearly every value is a tree, which needs no memory; only one that fails as a tree is read again with it.
 */
export function isTooDeep(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (descend(value, limit, FORGETFUL_READS, undefined) >= 0) return false;
  return descend(value, limit, Number.MAX_SAFE_INTEGER, new Map()) < 0;
}

/** Gives the reads that are left. `seen` holds the least room in which each container is known to fit. */
function descend(value: object, room: number, reads: number, seen: Map<object, number> | undefined): number {
  const isList = Array.isArray(value);
  if (!isList && !isPlain(value)) return reads;
  if (seen !== undefined && (seen.get(value) ?? Infinity) <= room) return reads;
  if (room === 0) return TOO_DEEP;

  seen?.set(value, ON_PATH);
  let left = reads;
  if (isList) {
    // Once containers are remembered, a wide one that is shared must not be opened again to see if it is a row.
    const skipsRows = room > 1 && seen === undefined;
    for (let index = 0; index < value.length && --left >= 0; index++) {
      const item: unknown = value[index];
      if (typeof item === 'object' && item !== null && !(skipsRows && isRow(item)))
        left = descend(item, room - 1, left, seen);
    }
  } else {
    for (const key in value) {
      if (--left < 0) break;
      const field = (value as Record<string, unknown>)[key];
      if (typeof field === 'object' && field !== null) left = descend(field, room - 1, left, seen);
    }
  }
  seen?.set(value, room);
  return left;
}
