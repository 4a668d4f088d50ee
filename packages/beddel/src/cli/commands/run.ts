import { Console } from 'node:console';
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import { createBeddel } from '../../app.ts';
import type { Arguments } from '../arguments/command.ts';
import { readIdentity } from '../arguments/identity.ts';
import { readJson } from '../arguments/json.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../project/config.ts';
import { RunView } from '../terminal/run-view.ts';
import { Screen } from '../terminal/screen.ts';

export async function run(args: Arguments): Promise<number> {
  const [agentId = ''] = args.operands;
  const input = await readJson('input', args.value('input') ?? '{}');
  const identity = await readIdentity(args);
  const screen = new Screen(process.stderr);
  globalThis.console = consoleOn(screen);
  const app = createBeddel(await loadConfig(args));

  const view = new RunView(screen);
  const onEvent = args.has('quiet') ? undefined : view.show.bind(view);
  const { signal, exitCode } = interruption();
  try {
    return await print(
      await app.run(agentId, input, { identity, signal, onEvent }).finally(() => screen.close()),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
    process.stderr.write('Cancelled.\n');
    return exitCode();
  }
}

/** A custom primitive may answer with a `Response`, whose body is then the result. */
async function print(result: unknown): Promise<number> {
  if (!(result instanceof Response)) {
    process.stdout.write(`${JSON.stringify(result ?? null, null, 2)}\n`);
    return EXIT.ok;
  }
  for await (const chunk of result.body ?? []) process.stdout.write(chunk);
  return result.ok ? EXIT.ok : EXIT.failed;
}

/** The first Ctrl-C or SIGTERM cancels the run. A second finds no listener, and so ends the process. */
function interruption(): { signal: AbortSignal; exitCode(): number } {
  const controller = new AbortController();
  let code: number = EXIT.failed;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.once(name, () => {
      code = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return { signal: controller.signal, exitCode: () => code };
}

/** What the app logs scrolls above the status line, and never through it. */
function consoleOn(screen: Screen): Console {
  const lines = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      screen.line(chunk.toString().replace(/\n$/, ''));
      done();
    },
  });
  return new Console(lines);
}
