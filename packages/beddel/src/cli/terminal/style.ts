import { styleText } from 'node:util';

/** Colour is for a terminal alone, and Node's test of one honours `NO_COLOR` and `TERM=dumb`. */
export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

/** Styles text for stderr. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return hasColor(process.stderr) ? styleText(style, text, { validateStream: false }) : text;
}

/** Text from a file, a user or a model must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
