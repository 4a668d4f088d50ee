import type { Context } from '@beddel/core-executor';
import { LONGEST_TIMER } from '@beddel/core-executor/internal';

const MAX_BACKOFF = 60_000;
/** How many rounds or items may pass before timers and other requests get a turn. */
const BREATH_EVERY = 1024;

/** The wait after the given failed attempt, counted from 1: `base`, doubling, and up to a quarter more. */
export function backoff(attempt: number, base: number): number {
  const doubled = Math.min(base * 2 ** Math.min(attempt - 1, 32), Math.max(base, MAX_BACKOFF));
  return Math.round(doubled * (1 + Math.random() / 4));
}

/** Waits, unless the context aborts first. */
export function pause(milliseconds: number, context: Context): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => {
        stopListening();
        resolve();
      },
      Math.min(milliseconds, LONGEST_TIMER),
    );
    const stopListening = context.onAbort((reason) => {
      clearTimeout(timer);
      reject(reason);
    });
  });
}

let sinceBreath = 0;

/** Steps that never wait would keep the event loop, and with it every deadline and cancellation, from running. */
export function breathe(): Promise<void> | undefined {
  if (++sinceBreath < BREATH_EVERY) return undefined;
  sinceBreath = 0;
  return new Promise((resolve) => setImmediate(resolve));
}
