import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { format } from 'node:util';
import type { Awaitable, Logger } from '@beddel/core-executor';
import { type Beddel, type BeddelOptions, createBeddel, type Scheduler } from '@beddel/workflow-engine';
import { withDefaults } from '../../defaults/with-defaults.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { describeError } from '../terminal/describe-error.ts';
import { Screen } from '../terminal/screen.ts';
import { printable } from '../terminal/style.ts';
import { loadConfig } from './config.ts';

export interface OpenApp {
  readonly app: Beddel;
  /** What it was made with, defaults included. */
  readonly options: BeddelOptions;
  readonly screen: Screen;
  /** Its scheduler hands runs to workers, so none runs in this process. */
  readonly dispatches: boolean;
}

/** A command's last word on the options. */
export type Prepare = (options: BeddelOptions) => Awaitable<BeddelOptions>;

/**
 * Does a command's work on the app, and closes it. No recovery timer starts, so the command moves no run
 * but those that it is asked to. What the config says of a web host's requests does not hold here.
 */
export async function withApp(
  args: Arguments,
  work: (open: OpenApp) => Promise<number>,
  prepare: Prepare = (options) => options,
): Promise<number> {
  const screen = new Screen(process.stderr);
  globalThis.console = consoleOn(screen);
  const config = await loadConfig(args);
  const logged = new Set<unknown>();
  const scheduler = withoutTimer(config.scheduler);
  const logger = config.logger ?? loggerOn(screen, logged);
  const options = await prepare(
    withDefaults({ ...config, scheduler, logger, maxDuration: undefined, waitUntil: undefined }),
  );
  const app = createBeddel(options);
  try {
    return await work({ app, options, screen, dispatches: options.scheduler?.dispatch !== undefined });
  } catch (error) {
    if (logged.has(error)) return EXIT.failed;
    throw error;
  } finally {
    await app.close().catch((error: unknown) => screen.line(describeError(error)));
    screen.close();
  }
}

function withoutTimer(scheduler: Scheduler | undefined): Scheduler {
  return scheduler?.dispatch
    ? { dispatch: scheduler.dispatch.bind(scheduler), close: () => scheduler.close?.() }
    : {};
}

/** The engine's log quotes runs, whose text must not steer the terminal. */
function loggerOn(screen: Screen, logged: Set<unknown>): Logger {
  const log = (message: string, ...details: unknown[]): void => {
    const errors = details.filter((detail) => detail instanceof Error);
    const text = printable(format('%s', message, ...details.filter((detail) => !(detail instanceof Error))));
    screen.line([text, ...errors.filter((error) => !logged.has(error)).map(describeError)].join('\n'));
    for (const error of errors) logged.add(error);
  };
  return { warn: log, error: log };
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
