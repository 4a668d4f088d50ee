import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { format } from 'node:util';
import type { Logger } from '@beddel/core-executor';
import type { Beddel, Scheduler } from '@beddel/workflow-engine';
import { createBeddel } from '../../app.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { describeError } from '../terminal/describe-error.ts';
import { Screen } from '../terminal/screen.ts';
import { printable } from '../terminal/style.ts';
import { loadConfig } from './config.ts';

export interface OpenApp {
  readonly app: Beddel;
  readonly screen: Screen;
  /** Its scheduler hands runs to workers, so none runs in this process. */
  readonly dispatches: boolean;
}

/**
 * Does a command's work on the app, and closes it. No recovery timer starts, so the command moves no run
 * but those that it is asked to. What the config says of a web host's requests does not hold here.
 */
export async function withApp(args: Arguments, work: (open: OpenApp) => Promise<number>): Promise<number> {
  const screen = new Screen(process.stderr);
  globalThis.console = consoleOn(screen);
  const options = await loadConfig(args);
  const logged = new Set<unknown>();
  const scheduler = withoutTimer(options.scheduler);
  const logger = options.logger ?? loggerOn(screen, logged);
  const app = createBeddel({ ...options, scheduler, logger, maxDuration: undefined, waitUntil: undefined });
  try {
    return await work({ app, screen, dispatches: scheduler.dispatch !== undefined });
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
