import { governedAgent } from '../fixtures/governed-agent.ts';
import { checkPriceList, ordersOf, PRICE_LIST, priceModule } from '../fixtures/pricing.ts';
import { warmCpu } from '../harness/warm.ts';
import type { Workload } from '../harness/workload.ts';

async function perItem(count: number): Promise<number> {
  const run = governedAgent(PRICE_LIST, { 'shop.price': priceModule() });
  const orders = ordersOf(count);
  const cost = await warmCpu(
    () => run({ orders }),
    (output) => checkPriceList(output, count),
  );
  return cost / count;
}

export const workload: Workload = {
  title: 'Long foreach, per item',
  work: 'A `foreach` over 100,000 items that calls a module for each, against the same agent on 10,000. The target is the same cost per item, with a fifth allowed for noise.',
  unit: 'cpu',
  target: { cost: 1.2 },
  ours: () => perItem(100_000),
  peers: { 'Beddel on 10,000 items': () => perItem(10_000) },
};
