import { setImmediate } from 'node:timers/promises';

// In microseconds of CPU time, so that a busy machine does not cut the warm-up short.
const WINDOW = 500_000;
const BATCH = 20_000;

const MOST_WINDOWS = 12;

/**
 * The CPU time of one warm `operation`, in microseconds, with the collector's and the compiler's threads.
 * `check` gets the last output of each batch, off the clock, and throws if it is wrong.
 */
export async function warmCpu<Output>(
  operation: () => Output | Promise<Output>,
  check: (output: Output) => void,
): Promise<number> {
  let size = 1;

  async function runWindow(): Promise<number> {
    let spent = 0;
    let count = 0;
    while (spent < WINDOW) {
      const start = process.cpuUsage();
      for (let done = 1; done < size; done++) await operation();
      const output = await operation();
      // What a subject put off until the next turn is part of its cost.
      await setImmediate();
      const { user, system } = process.cpuUsage(start);
      check(output);
      spent += user + system;
      count += size;
      if (user + system < BATCH) size *= 2;
    }
    return spent / count;
  }

  // A large library takes seconds to reach its speed. It is warm once two windows in a row gain under 3%.
  let best = Number.POSITIVE_INFINITY;
  for (let windows = 0, steady = 0; steady < 2 && windows < MOST_WINDOWS; windows++) {
    const cost = await runWindow();
    steady = cost < best * 0.97 ? 0 : steady + 1;
    best = Math.min(best, cost);
  }
  return runWindow();
}
