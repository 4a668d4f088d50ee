/** A fence begins or ends a line, which backticks within a JSON string never do. */
const FENCE = /^[ \t]*```|```(?=\w{0,16}[ \t]*$)/m;
/** How often the text may be read in all. Nested brackets would otherwise have it read once for each. */
const MAX_PASSES = 8;

/**
 * Reads JSON from what a model wrote: the whole text, or else a fenced block, or else the longest
 * object or list within prose. Undefined if there is none. Takes linear time.
 */
export function findJson(text: string): unknown {
  const whole = parse(text);
  if (whole !== undefined) return whole;

  const pieces = text.split(FENCE);
  for (let index = 1; index < pieces.length; index += 2) {
    const block = (pieces[index] as string).replace(/^json5?c?/i, '');
    const fenced = /^\s*[[{]/.test(block) ? parse(block) : undefined;
    if (fenced !== undefined) return fenced;
  }
  return longestInProse(text);
}

/** What JSON starts with, as opposed to a `{placeholder}` or a `[link]`. */
const OPENING = /\{\s*["}]|\[\s*(?:[[{"\]\d-]|true|false|null)/g;

function longestInProse(text: string): unknown {
  let best: unknown;
  let bestLength = 0;
  let budget = text.length * MAX_PASSES;
  OPENING.lastIndex = 0;
  for (let match = OPENING.exec(text); match && budget > 0; match = OPENING.exec(text)) {
    const start = match.index;
    const end = closingOf(text, start);
    // A value that is cut short or broken is not searched for smaller ones: a part is not the answer.
    if (end === -1 && text[start] === '{') break;
    budget -= (end === -1 ? text.length : end) - start;
    OPENING.lastIndex = end === -1 ? start + 1 : end;
    if (end === -1 && /^\[\s*[[{"]/.test(match[0])) break;
    if (end - start <= bestLength) continue;
    const value = parse(text.slice(start, end));
    if (value === undefined) continue;
    best = value;
    bestLength = end - start;
  }
  return best;
}

/** The index just past the bracket that closes the one at `start`, or -1. */
function closingOf(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (quoted) {
      if (character === '\\') at++;
      else if (character === '"') quoted = false;
    } else if (character === '"') quoted = true;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return -1;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
