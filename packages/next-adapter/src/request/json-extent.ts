const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

export interface JsonExtent {
  /** The deepest nesting. */
  readonly depth: number;
  /** How many objects and lists there are. Each takes some twenty times as much memory as its two brackets. */
  readonly nodes: number;
}

/** Whether it may have more than `limit` nodes. Brackets are several times quicker to count, and few texts have so many. */
export function mayHaveMoreNodes(json: string, limit: number): boolean {
  return json.length > 2 * limit && countOf('{', json) + countOf('[', json) > limit;
}

function countOf(bracket: string, json: string): number {
  let count = 0;
  for (let at = json.indexOf(bracket); at !== -1; at = json.indexOf(bracket, at + 1)) count++;
  return count;
}

/** Reads the text once and builds nothing, so a body of brackets can be refused before it is parsed. */
export function extentOf(json: string): JsonExtent {
  let [level, depth, nodes] = [0, 0, 0];
  for (let at = 0; at < json.length; at++) {
    const char = json.charCodeAt(at);
    if (char === QUOTE) at = endOfString(json, at);
    else if (char === CLOSE_LIST || char === CLOSE_OBJECT) level--;
    else if (char === OPEN_LIST || char === OPEN_OBJECT) {
      nodes++;
      depth = Math.max(depth, ++level);
    }
  }
  return { depth, nodes };
}

/** The next quote that follows an even number of backslashes. */
function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); at !== -1; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return json.length;
}
