import { constants } from 'node:os';
import { ModuleError } from '@beddel/core-executor';
import type { OpenApp } from './with-app.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** What a call on an app throws when the app is closed under it. */
const CUT_SHORT: readonly string[] = ['CLOSED', 'RUN_WAITING'];

/** Calls `listener` at the first Ctrl-C or SIGTERM. A second finds no listener, and so ends the process. */
export function onInterrupt(listener: (exitCode: number) => void): void {
  const hear = (signal: (typeof SIGNALS)[number]): void => {
    for (const each of SIGNALS) process.off(each, hear);
    listener(128 + constants.signals[signal]);
  };
  for (const each of SIGNALS) process.on(each, hear);
}

/** Work that an interruption cancels. */
export async function cancellable(
  { screen }: OpenApp,
  work: (signal: AbortSignal) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  let exitCode: number | undefined;
  onInterrupt((code) => {
    exitCode = code;
    controller.abort();
  });
  try {
    return await work(controller.signal);
  } catch (error) {
    if (exitCode === undefined) throw error;
    screen.line('Cancelled.');
    return exitCode;
  }
}

/** Work whose runs an interruption stops at their next entry, for the command `resume` to continue. */
export async function stoppable(
  { app, screen }: OpenApp,
  resume: string,
  work: () => Promise<number>,
): Promise<number> {
  let stop: { exitCode: number; closed: Promise<unknown> } | undefined;
  onInterrupt((exitCode) => {
    screen.line('Stopping once the running calls have ended. Press Ctrl-C again to exit at once.');
    stop = { exitCode, closed: Promise.allSettled([app.close()]) };
  });
  try {
    return await work();
  } catch (error) {
    if (!stop || !ModuleError.isInstance(error) || !CUT_SHORT.includes(error.code)) throw error;
    screen.line(`Stopped. To continue:\n  ${resume}`);
    return stop.exitCode;
  } finally {
    await stop?.closed;
  }
}
