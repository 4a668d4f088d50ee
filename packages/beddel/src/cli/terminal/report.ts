import { readChoice } from '../arguments/choice.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { jsonOf } from './json.ts';

/** Prints a command's result, as data or as lines for a person, and gives the exit code. */
export type Report = (data: unknown, lines: () => readonly string[]) => number;

export type Format = 'text' | 'json';

/** Read before the work is done, so that a wrong `--format` stops it. */
export function readFormat(args: Arguments): Format {
  return readChoice(args, 'format', ['text', 'json']) ?? 'text';
}

export function reportFor(args: Arguments): Report {
  const format = readFormat(args);
  return (data, lines) => (format === 'json' ? printJson(data) : printLines(lines()));
}

export function printJson(data: unknown): number {
  return printLines([jsonOf(data, 2)]);
}

export function printLines(lines: readonly string[]): number {
  process.stdout.write(`${lines.join('\n')}\n`);
  return EXIT.ok;
}

/** Pads each column to its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
  }
  return rows.map((row) =>
    row
      .flatMap((cell, index) => (widths[index] ? cell.padEnd(widths[index]) : []))
      .join('  ')
      .trimEnd(),
  );
}

export function nextPage(cursor: string | undefined): string[] {
  return cursor === undefined ? [] : ['', `There are more: add \`--after ${cursor}\`.`];
}
