import { styleText } from 'node:util';

export const MARKS = {
  ok: ['green', '✓'],
  skipped: ['dim', '-'],
  waiting: ['yellow', '…'],
  error: ['red', '✗'],
  denied: ['red', '✗'],
  doubt: ['yellow', '?'],
} as const;

/** What steers a terminal, breaks a line or reorders the text around it. */
const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
] as const;

/** Colour is for a terminal alone, and Node's test of one honours `NO_COLOR` and `TERM=dumb`. */
export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

export function paint(
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stderr,
): string {
  return hasColor(stream) ? styleText(style, text, { validateStream: false }) : text;
}

/** Text from a file, a user or a model must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

/** For text that a person decides by: it cannot pass for another line, and nothing in it is hidden. */
export function oneLine(text: string): string {
  return text.replace(STEERING, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function timeOf(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)}ms`;
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= 2 * size) ?? ['s', 1000];
  return `${(milliseconds / size).toFixed(1)}${unit}`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
