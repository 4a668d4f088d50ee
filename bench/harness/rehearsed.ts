import { median } from './median.ts';
import type { Clock } from './warm.ts';

export async function costOf(clock: Clock, work: () => Promise<void>): Promise<number> {
  const start = await clock();
  await work();
  return (await clock()) - start;
}

/**
 * The median cost of work that uses up its set-up. `take` sets up anew and gives some costs, and is repeated
 * until there are `count` of them and they add up to `rehearsal`. Only the last `count`, or the last third, are used.
 */
export async function rehearsed(
  take: () => Promise<number[]>,
  count: number,
  rehearsal: number,
): Promise<number> {
  const costs: number[] = [];
  do costs.push(...(await take()));
  while (costs.length < count || costs.reduce((sum, cost) => sum + cost) < rehearsal);
  return median(costs.slice(-Math.max(count, costs.length / 3)));
}
