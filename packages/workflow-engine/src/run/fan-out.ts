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

  const work = async (): Promise<void> => {
    while (next < count && !failure) {
      try {
        await task(next++, context);
        const breath = breathe();
        if (breath) await breath;
      } catch (error) {
        if (Suspension.isInstance(error)) {
          suspension = error;
          if (concurrency === 1 || error instanceof Halt) return;
        } else if (!failure) {
          failure = { error };
          context.abort(new CancelledError(error));
        }
      }
    }
  };
  const workers: Promise<void>[] = [];
  while (workers.length < concurrency && next < count) workers.push(work());
  await Promise.all(workers);

  if (failure) throw failure.error;
  if (suspension) throw suspension;
}
