import { isPlain } from '../records.ts';

const TOO_DEEP = -1;
const ON_PATH = -1;
/** How many containers are visited before it pays to remember them. */
const FORGETFUL_VISITS = 1_000_000;

/**
 * Whether lists and plain objects are nested more than `limit` deep. A cycle adds no depth.
 * Nearly every value is a tree, which needs no memory; only one that fails as a tree is read again with it.
 */
export function isTooDeep(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (descend(value, limit, FORGETFUL_VISITS, undefined) !== TOO_DEEP) return false;
  return descend(value, limit, Number.MAX_SAFE_INTEGER, new Map()) === TOO_DEEP;
}

/** Gives the visits that are left. `seen` holds the least room in which each container is known to fit. */
function descend(value: object, room: number, visits: number, seen: Map<object, number> | undefined): number {
  const isList = Array.isArray(value);
  if (!isList && !isPlain(value)) return visits;
  if (seen !== undefined && (seen.get(value) ?? Infinity) <= room) return visits;
  if (room === 0 || visits === 0) return TOO_DEEP;

  seen?.set(value, ON_PATH);
  let left = visits - 1;
  if (isList) {
    for (let index = 0; index < value.length && left !== TOO_DEEP; index++) {
      const item: unknown = value[index];
      if (typeof item === 'object' && item !== null) left = descend(item, room - 1, left, seen);
    }
  } else {
    for (const key in value) {
      const field = (value as Record<string, unknown>)[key];
      if (typeof field === 'object' && field !== null) left = descend(field, room - 1, left, seen);
      if (left === TOO_DEEP) break;
    }
  }
  seen?.set(value, room);
  return left;
}
