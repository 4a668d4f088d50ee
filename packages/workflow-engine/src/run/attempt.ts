import type { Awaitable } from '@beddel/core-executor';
import type { Attempt, Frame } from '../contract/frame.ts';
import type { Message } from '../stream/message.ts';
import { promiseOf } from './promise-of.ts';
import type { Surroundings, Taint } from './surroundings.ts';

interface Trying extends Pick<Frame, 'path' | 'interrupts' | 'remember'> {
  readonly values: Surroundings;
  readonly reply: Message | undefined;
}

/** Runs work whose failure a step handles itself, and finds out whether it may be repeated. */
export function attempt<T>(frame: Trying, work: (taint: Taint) => Awaitable<T>): Promise<Attempt<T>> {
  const { recorder, taint: outer } = frame.values;
  const replayed = recorder?.failedAttempt(frame.path);
  if (replayed) {
    if (!replayed.repeatable) markTainted(outer);
    return Promise.resolve(replayed);
  }
  return frame.remember(
    'attempt',
    (): Taint => ({ outer, tainted: false }),
    (_, taint) => tryOnce(frame, work, taint),
  );
}

function tryOnce<T>(frame: Trying, work: (taint: Taint) => Awaitable<T>, taint: Taint): Promise<Attempt<T>> {
  const shown = frame.reply?.shown;
  return promiseOf(work, taint).then(succeeded, (error): Awaitable<Attempt<T>> => {
    taint.tainted ||= frame.reply?.shown !== shown;
    if (frame.interrupts(error)) throw error;
    const failure = { failed: true, error, repeatable: !taint.tainted } as const;
    return frame.values.recorder?.recordFailedAttempt(frame.path, failure) ?? failure;
  });
}

function succeeded<T>(value: T): Attempt<T> {
  return { failed: false, value };
}

export function markTainted(innermost: Taint | undefined): void {
  for (let taint = innermost; taint; taint = taint.outer) taint.tainted = true;
}
