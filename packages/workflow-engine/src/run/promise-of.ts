import type { Awaitable } from '@beddel/core-executor';

/** What `work` gives or throws, as a promise. Unlike an async function, it holds nothing while the work waits. */
export function promiseOf<Given, Result>(
  work: (given: Given) => Awaitable<Result>,
  given: Given,
): Promise<Result> {
  try {
    return Promise.resolve(work(given));
  } catch (error) {
    return Promise.reject(error);
  }
}
