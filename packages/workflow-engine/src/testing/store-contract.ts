import type { Awaitable } from '@beddel/core-executor';
import type { RunStore } from '../contract/store.ts';
import { checkpointCases } from './cases/checkpoints.ts';
import { countCases } from './cases/counts.ts';
import { deletionCases } from './cases/deletion.ts';
import { journalCases } from './cases/journal.ts';
import { leaseCases } from './cases/leases.ts';
import { listCases } from './cases/lists.ts';
import { newsCases } from './cases/news.ts';
import { raceCases } from './cases/races.ts';
import { threadCases } from './cases/threads.ts';
import { ticketCases } from './cases/tickets.ts';

export interface StoreCase {
  readonly name: string;
  /** Makes one store, which must be empty, and closes it afterwards. Rejects if the store breaks the rule. */
  run(makeStore: () => Awaitable<RunStore>): Promise<void>;
}

/**
 * What every `RunStore` must do, for any test runner. The cases wait on the real clock, so leave fake
 * timers off. They cannot see whether a flush reaches the disk, or how a store's cost grows.
 *
 * @example
 * for (const { name, run } of storeContract) test(name, () => run(() => myStore()));
 */
export const storeContract: readonly StoreCase[] = [
  journalCases,
  leaseCases,
  ticketCases,
  checkpointCases,
  newsCases,
  listCases,
  threadCases,
  deletionCases,
  countCases,
  raceCases,
]
  .flatMap((cases) => Object.entries(cases))
  .map(([name, check]) => ({
    name,
    async run(makeStore: () => Awaitable<RunStore>): Promise<void> {
      const store = await makeStore();
      try {
        await check(store);
      } finally {
        await store.close();
      }
    },
  }));
