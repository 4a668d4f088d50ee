import { getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';

const BLANK = /[ \t\r\n]/;
const HEX_DIGITS: Record<string, number> = { x: 2, u: 4, U: 8 };

/**
 * For each unit of a scalar's value, where it starts and ends in the text.
 * Folding and indentation change only blanks, so the other characters pair up in order.
 */
export function scalarOffsets(text: string, event: ScalarEvent): { starts: number[]; ends: number[] } {
  const value = getScalarValue(text, event);
  const starts: number[] = [];
  const ends: number[] = [];
  let at = event.valueStart;
  while (at < event.valueEnd) {
    const { length, units } = tokenAt(text, at, event);
    if (units > 0) {
      while (BLANK.test(value.charAt(starts.length))) {
        starts.push(ends.at(-1) ?? at);
        ends.push(ends.at(-1) ?? at);
      }
    }
    for (let unit = 0; unit < units; unit++) {
      starts.push(at);
      ends.push(at + length);
    }
    at += length;
  }
  return { starts, ends };
}

/** One character or escape: its length in the text, and how many units other than blanks it gives. */
function tokenAt(text: string, at: number, { style }: ScalarEvent): { length: number; units: number } {
  const character = text.charAt(at);
  if (style === SCALAR_STYLE.SINGLE_QUOTED && character === "'") return { length: 2, units: 1 };
  if (style !== SCALAR_STYLE.DOUBLE_QUOTED || character !== '\\') {
    return { length: 1, units: BLANK.test(character) ? 0 : 1 };
  }
  const letter = text.charAt(at + 1);
  const digits = HEX_DIGITS[letter];
  if (digits === undefined) return { length: 2, units: /[tnr \t\r\n]/.test(letter) ? 0 : 1 };
  const escaped = String.fromCodePoint(Number.parseInt(text.slice(at + 2, at + 2 + digits), 16));
  return { length: 2 + digits, units: BLANK.test(escaped) ? 0 : escaped.length };
}
