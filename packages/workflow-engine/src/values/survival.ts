/** The objects that `decode` gives back as they were. */
const HOLDERS: ReadonlySet<unknown> = new Set([null, Object.prototype]);
const LISTS: ReadonlySet<unknown> = new Set([Array.prototype, Set.prototype, Map.prototype]);
const BYTES: ReadonlySet<unknown> = new Set([Uint8Array.prototype, Buffer.prototype]);
/** Roughly what a value takes in JSON beside its text. */
const CHARACTERS_EACH = 8;
/** Within the codec's limit, where a level may take three. */
const MAX_DEPTH = 80;

/**
 * Whether a value comes back from a store as it is, and takes about `room` characters at most. A part counts
 * wherever it stands, so this also ends soon on a small value whose shared parts would make a huge text.
 */
export function survivesEncoding(value: unknown, room: number): boolean {
  let left = room;
  const survives = (part: unknown, depth: number): boolean => {
    left -= CHARACTERS_EACH + (typeof part === 'string' ? part.length : 0);
    if (left < 0 || depth > MAX_DEPTH) return false;
    if (typeof part !== 'object' || part === null)
      return part !== undefined && typeof part !== 'function' && typeof part !== 'symbol';
    const kind: unknown = Object.getPrototypeOf(part);
    // A field that is undefined reads the same as none.
    if (HOLDERS.has(kind))
      return Object.values(part).every((field) => field === undefined || survives(field, depth + 1));
    if (LISTS.has(kind)) return [...(part as Iterable<unknown>)].every((item) => survives(item, depth + 1));
    if (BYTES.has(kind)) left -= (part as Uint8Array).length;
    return left >= 0 && (BYTES.has(kind) || kind === Date.prototype);
  };
  return survives(value, 0);
}
