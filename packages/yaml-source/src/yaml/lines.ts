import type { Location } from '../diagnostics/diagnostic.ts';

/** Offsets in a text, the end excluded. */
export interface Range {
  start: number;
  end: number;
}

/** Turns offsets into lines and columns. A range that spans lines is cut at the end of its first. */
export function locatorOf(text: string, file: string): (range: Range) => Location {
  const starts = [0];
  const ends: number[] = [];
  for (const match of text.matchAll(/\r\n?|\n/g)) {
    ends.push(match.index);
    starts.push(match.index + match[0].length);
  }

  return ({ start, end }) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= start) low = middle;
      else high = middle - 1;
    }
    const lineStart = starts[low] as number;
    const lineEnd = ends[low] ?? text.length;
    return {
      file,
      line: low + 1,
      column: Math.min(start, lineEnd) - lineStart + 1,
      length: Math.max(1, Math.min(end, lineEnd) - start),
      excerpt: text.slice(lineStart, lineEnd),
    };
  };
}
