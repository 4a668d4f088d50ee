import { readChoice } from '../arguments/choice.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { jsonOf } from './json.ts';

/** Prints a command's result, as data or as lines for a person, and gives the exit code. */
export type Report = (data: unknown, lines: () => readonly string[]) => number;

/** Made before the work is done, so that a wrong `--format` stops it. */
export function reportFor(args: Arguments): Report {
  const format = readChoice(args, 'format', ['text', 'json']);
  return (data, lines) => {
    process.stdout.write(`${format === 'json' ? jsonOf(data, 2) : lines().join('\n')}\n`);
    return EXIT.ok;
  };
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
