import { CancelledError, type Context, Suspension } from '@beddel/core-executor';
import { breathe } from '../timing/pause.ts';
import { Halt } from './recorder.ts';

/**
 * Runs `count` tasks, at most `concurrency` at a time, under one cancellation. The first failure aborts
 * those that are running, none starts after it, and it is thrown once they have all stopped.
 *
 * A task that has to wait gives up its place, unless tasks go one by one, which promises their order.
 */
export async function fanOut(
  count: number,
  concurrency: number,
  parent: Context,
  task: (index: number, context: Context) => Promise<void>,
): Promise<void> {
  const context = parent.branch();
  let next = 0;
  let failure: { readonly error: unknown } | undefined;
  let suspension: Suspension | undefined;
  let places = 0;
  const allLeft = Promise.withResolvers<void>();

  // All places share these functions, so one whose task waits holds a single promise.
  const leave = (): void => {
    if (--places === 0) allLeft.resolve();
  };
  const startNext = (): void => {
    if (next < count && !failure) task(next++, context).then(ended, failed);
    else leave();
  };
  const ended = (): void => {
    const breath = breathe();
    if (breath) breath.then(startNext);
    else startNext();
  };
  const failed = (error: unknown): void => {
    if (Suspension.isInstance(error)) suspension = error;
    else if (!failure) {
      failure = { error };
      context.abort(new CancelledError(error));
    }
    if (concurrency === 1 || error instanceof Halt) leave();
    else startNext();
  };
  for (; places < concurrency && next < count; places++) startNext();
  if (places > 0) await allLeft.promise;

  if (failure) throw failure.error;
  if (suspension) throw suspension;
}
