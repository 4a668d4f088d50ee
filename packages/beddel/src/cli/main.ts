import { Console } from 'node:console';
import manifest from '../../package.json' with { type: 'json' };
import { commandHelp, overview } from './arguments/help.ts';
import { parseCommandLine } from './arguments/parse.ts';
import { COMMANDS } from './commands.ts';
import { EXIT, UsageError } from './exit.ts';
import { paint, printable } from './terminal/style.ts';

/** Runs a command line and ends the process, even if the app's code has left a connection or a timer open. */
export async function main(argv: readonly string[]): Promise<never> {
  // What the app's code logs must not end up in the JSON on stdout.
  globalThis.console = new Console(process.stderr);
  const streams = [process.stdout, process.stderr];
  for (const stream of streams) stream.on('error', ignoreClosedPipe);

  const code = await dispatch(argv).catch(fail);
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write('', flushed))));
  process.exit(code);
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const line = await parseCommandLine(argv, COMMANDS);
  if (line.wants === 'work') return (await line.command.load())(line.args);

  if (line.wants === 'version') process.stdout.write(`${manifest.version}\n`);
  else process.stdout.write(line.command ? commandHelp(line.command) : overview(COMMANDS));
  return EXIT.ok;
}

async function fail(error: unknown): Promise<number> {
  const isUsage = error instanceof UsageError;
  if (isUsage) process.stderr.write(`${paint(['bold', 'red'], 'error')}: ${printable(error.message)}\n`);
  if (!isUsage || error.cause !== undefined) {
    const { describeError } = await import('./terminal/describe-error.ts');
    process.stderr.write(`${describeError(isUsage ? error.cause : error)}\n`);
  }
  if (isUsage && error.help) process.stderr.write(`  = help: ${printable(error.help)}\n`);
  return isUsage ? EXIT.usage : EXIT.failed;
}

/** A reader that has seen enough, such as `head`, is no failure. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}
