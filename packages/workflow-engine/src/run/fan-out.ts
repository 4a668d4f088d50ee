import { type Awaitable, CancelledError, type Context, Suspension } from '@beddel/core-executor';
import { breathe } from '../timing/pause.ts';
import { promiseOf } from './promise-of.ts';
import { Halt } from './recorder.ts';

/** A free place waits for this before it is filled, so that a failure which is already on its way comes first. */
const MICROTASK: Promise<void> = Promise.resolve();

/** Numbered tasks. Each comes in two halves, so that one which waits holds no suspended function. */
export interface Tasks<Outcome> {
  readonly count: number;
  readonly concurrency: number;
  start(task: number, context: Context): Awaitable<Outcome>;
  /** Takes what `start` has come to, always after `start` has returned. A throw in either fails the task. */
  finish(task: number, outcome: Outcome): void;
}

/**
 * Runs the tasks, at most `concurrency` at a time, under one cancellation. The first failure aborts
 * those that are running, none starts after it, and it is thrown once they have all stopped.
 *
 * A task that has to wait gives up its place, unless tasks go one by one, which promises their order.
 */
export async function fanOut<Outcome>(parent: Context, tasks: Tasks<Outcome>): Promise<void> {
  const { count, concurrency } = tasks;
  const context = parent.branch();
  let next = 0;
  let failure: { readonly error: unknown } | undefined;
  let suspension: Suspension | undefined;
  let places = 0;
  const allLeft = Promise.withResolvers<void>();

  const leave = (): void => {
    if (--places === 0) allLeft.resolve();
  };
  const start = (task: number): Awaitable<Outcome> => tasks.start(task, context);
  const startNext = (): void => {
    if (next < count && !failure) {
      const task = next++;
      // A bound function takes less memory than a closure, for as long as the task waits.
      promiseOf(start, task).then(ended.bind(undefined, task), failed);
    } else leave();
  };
  const ended = (task: number, outcome: Outcome): void => {
    try {
      tasks.finish(task, outcome);
      (breathe() ?? MICROTASK).then(startNext);
    } catch (error) {
      failed(error);
    }
  };
  const failed = (error: unknown): void => {
    if (Suspension.isInstance(error)) suspension = error;
    else if (!failure) {
      failure = { error };
      context.abort(new CancelledError(error));
    }
    if (concurrency === 1 || error instanceof Halt) leave();
    else MICROTASK.then(startNext);
  };
  for (; places < concurrency && next < count; places++) startNext();
  if (places > 0) await allLeft.promise;

  if (failure) throw failure.error;
  if (suspension) throw suspension;
}
