import { checkPriceList, ordersOf, PRICE_LIST, type Price, price, priceModule } from '../fixtures/pricing.ts';
import { liveHeap } from '../harness/heap.ts';
import type { Workload } from '../harness/workload.ts';

const ITEMS = 100_000;

type Run = (input: { orders: number[] }) => Promise<unknown>;

/** How much the live heap has grown by the time the last item runs. */
async function heldAtLastItem(create: (work: typeof price) => Run): Promise<number> {
  let atLastItem = Number.NaN;
  const run = create((input) => {
    if (input.bags === ITEMS - 1) atLastItem = liveHeap();
    return price(input);
  });
  // Loading and compiling happen here, and are left out of the figure.
  await run({ orders: ordersOf(1000) });
  const orders = ordersOf(ITEMS);
  const before = liveHeap();
  checkPriceList(await run({ orders }), ITEMS);
  return atLastItem - before;
}

function workerPool(work: typeof price): Run {
  return async ({ orders }) => {
    const results = new Array<Price>(orders.length);
    const queue = orders.entries();
    async function worker(): Promise<void> {
      for (const [index, bags] of queue) results[index] = await work({ bags });
    }
    await Promise.all(Array.from({ length: 4 }, worker));
    return { results, errors: [] };
  };
}

export const workload: Workload = {
  title: 'Long foreach, memory',
  work: 'The live heap that the same `foreach` has added when the last of its 100,000 items runs, against four hand-written workers that keep only their results.',
  unit: 'bytes',
  once: true,
  target: { cost: 1.2 },
  async ours() {
    const { governedAgent } = await import('../fixtures/governed-agent.ts');
    return heldAtLastItem((work) => governedAgent(PRICE_LIST, { 'shop.price': priceModule(work) }));
  },
  peers: { 'hand-written workers': () => heldAtLastItem(workerPool) },
};
