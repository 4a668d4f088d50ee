import { parseArgs } from 'node:util';
import { UsageError } from '../exit.ts';
import { type Arguments, COMMON_FLAGS, type Command, type Flags } from './command.ts';
import { synopsis } from './help.ts';

export type CommandLine =
  | { readonly wants: 'work'; readonly command: Command; readonly args: Arguments }
  | { readonly wants: 'help' | 'version'; readonly command: Command | undefined };

interface Given {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string | undefined;
}

/** Finds the command, and refuses whatever it would otherwise ignore. */
export async function parseCommandLine(
  argv: readonly string[],
  commands: readonly Command[],
): Promise<CommandLine> {
  const { command, names } = await findCommand(split(argv, COMMON_FLAGS).words, commands);
  const flags = { ...command?.flags, ...COMMON_FLAGS };
  const { words, given } = split(argv, flags);
  const named = (flag: string): Given[] => given.filter((each) => each.name === flag);
  const values = (flag: string): string[] => named(flag).flatMap(({ value }) => value ?? []);
  const has = (flag: string): boolean => named(flag).length > 0;
  if (has('help')) return { wants: 'help', command };
  if (has('version')) return { wants: 'version', command };
  if (!command) {
    throw new UsageError('name a command', `the commands are ${names.join(', ')}; see \`beddel --help\``);
  }

  for (const flag of given) await checkFlag(flag, flags, named(flag.name).length);
  const operands = words.slice(command.name.split(' ').length);
  checkOperands(operands, command);
  return { wants: 'work', command, args: { operands, has, values, value: (flag) => values(flag)[0] } };
}

/** `names` are what could have been typed: a group's commands once it is named, and otherwise the first words. */
async function findCommand(
  [first, second]: readonly string[],
  commands: readonly Command[],
): Promise<{ command: Command | undefined; names: readonly string[] }> {
  const all = commands.map(({ name }) => name);
  const group = all.filter((name) => name.startsWith(`${first} `));
  const names = group.length > 0 ? group : [...new Set(all.map((name) => name.replace(/ .*/, '')))];
  const name = group.length > 0 ? second && `${first} ${second}` : first;
  const command = commands.find((each) => each.name === name);
  if (name !== undefined && !command) throw await unknown('command', name, names);
  return { command, names };
}

function split(argv: readonly string[], flags: Flags): { words: string[]; given: Given[] } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  const { positionals, tokens } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  return { words: positionals, given: tokens.filter((token) => token.kind === 'option') };
}

async function checkFlag({ name, rawName, value }: Given, flags: Flags, count: number): Promise<void> {
  const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
  if (!flag) {
    const known = Object.keys(flags).map((each) => `--${each}`);
    throw await unknown('option', rawName, known);
  }
  if (count > 1 && !flag.repeats) throw new UsageError(`\`--${name}\` is given more than once`);
  if (!flag.value && value !== undefined) throw new UsageError(`\`${rawName}\` takes no value`);
  if (flag.value && (!value || value.startsWith('--'))) {
    throw new UsageError(`\`${rawName}\` needs a value`, `write \`${rawName} <${flag.value}>\``);
  }
}

function checkOperands(operands: readonly string[], command: Command): void {
  const usage = `write \`beddel ${synopsis(command)} [options]\``;
  const missing = command.operands[operands.length];
  if (missing?.startsWith('<')) throw new UsageError(`\`${command.name}\` needs ${missing}`, usage);
  const extra = operands[command.operands.length];
  if (extra !== undefined && !command.operands.at(-1)?.endsWith('...]'))
    throw new UsageError(`\`${extra}\` is one argument too many`, usage);
}

async function unknown(kind: string, name: string, known: readonly string[]): Promise<UsageError> {
  const { nearest } = await import('@beddel/core-executor/internal');
  const likely = nearest(name, known);
  const help = likely ? `did you mean \`${likely}\`?` : `the ${kind}s are ${known.join(', ')}`;
  return new UsageError(`no ${kind} is named \`${name}\``, help);
}
