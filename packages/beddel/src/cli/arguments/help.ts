import { COMMON_FLAGS, type Command, type Flags } from './command.ts';

type Row = readonly [term: string, summary: string];

export function overview(commands: readonly Command[]): string {
  return page(
    'Checks and runs AI agents that are written as YAML.',
    'Usage: beddel <command> [options]',
    table(
      'Commands',
      commands.map((command) => [synopsis(command), command.summary]),
    ),
    table('Options', rowsOf(COMMON_FLAGS)),
    "`beddel <command> --help` lists a command's own options.",
  );
}

export function commandHelp(command: Command): string {
  return page(
    `${command.summary}.`,
    `Usage: beddel ${synopsis(command)} [options]`,
    table('Options', rowsOf({ ...command.flags, ...COMMON_FLAGS })),
  );
}

export function synopsis({ name, operands }: Command): string {
  return [name, ...operands].join(' ');
}

function rowsOf(flags: Flags): Row[] {
  return Object.entries(flags).map(([name, { short, value, summary }]) => [
    `${short ? `-${short},` : '   '} --${name}${value ? ` <${value}>` : ''}`,
    summary,
  ]);
}

function table(title: string, rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [`${title}:`, ...rows.map(([term, summary]) => `  ${term.padEnd(width)}  ${summary}`)].join('\n');
}

function page(...paragraphs: string[]): string {
  return `${paragraphs.join('\n\n')}\n`;
}
