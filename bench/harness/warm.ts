import { setImmediate } from 'node:timers/promises';
import { median } from './median.ts';

/** Gives microseconds. */
export type Clock = () => number | Promise<number>;

/** Gives the cost of one warm `operation`. `check` gets an output of each batch, off the clock, and throws if it is wrong. */
export type Meter = <Output>(
  operation: () => Output | Promise<Output>,
  check: (output: Output) => void,
) => Promise<number>;

const BATCH = 20_000;
const MOST_WINDOWS = 12;
/** A large operation causes a full collection every few times, and a window should have its share of those. */
const LEAST_OPERATIONS = 12;

/** With the collector's and the compiler's threads. A busy machine does not cut short a warm-up that is timed by it. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export const warmCpu: Meter = meter(cpuTime, 400_000);
/** For workloads on the AI SDK or LangGraph.js, which are still getting faster after two seconds. */
export const patientCpu: Meter = meter(cpuTime, 400_000, 3_200_000);
export const warmTime: Meter = meter(() => performance.now() * 1000, 400_000);
/** For the breadth, where there are hundreds of figures to take. */
export const quickCpu: Meter = meter(cpuTime, 120_000);

/** Measures in windows of so many microseconds. The compiler gains in steps, so it gives no figure before `least`. */
export function meter(clock: Clock, window: number, least = 1_200_000): Meter {
  let total = 0;
  return async (operation, check) => {
    const limit = total + MOST_WINDOWS * window;
    let size = 1;

    async function runWindow(): Promise<number> {
      let spent = 0;
      let count = 0;
      while (spent < window || count < LEAST_OPERATIONS) {
        const start = await clock();
        for (let done = 1; done < size; done++) await operation();
        const output = await operation();
        // What a subject put off until the next turn is part of its cost.
        await setImmediate();
        const cost = (await clock()) - start;
        check(output);
        spent += cost;
        count += size;
        if (cost < BATCH) size *= 2;
      }
      total += spent;
      return spent / count;
    }

    // A large library takes seconds to reach its speed. It is warm once three windows in a row gain under 3%.
    const costs: number[] = [];
    for (let steady = 0; costs.length < 3 || total < least || (steady < 3 && total < limit); ) {
      const cost = await runWindow();
      steady = cost < Math.min(...costs) * 0.97 ? 0 : steady + 1;
      costs.push(cost);
    }
    return median(costs.slice(-3));
  };
}
