import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { warmCpu } from '../../harness/warm.ts';
import type { Workload } from '../../harness/workload.ts';
import type { Govern, Order, Parts, Receipt } from './contract.ts';

const ORDER: Order = {
  orderId: 'o-17',
  amount: 42,
  express: false,
  items: [
    { sku: 'beans', quantity: 2 },
    { sku: 'filter', quantity: 1 },
    { sku: 'mug', quantity: 4 },
  ],
};
const RECEIPT: Receipt = { receiptId: 'o-17', total: 42 };

async function measure({ govern }: { govern: Govern }): Promise<number> {
  const counts = { before: 0, execute: 0, after: 0 };
  const parts: Parts = {
    async execute({ orderId, amount }) {
      counts.execute++;
      return { receiptId: orderId, total: amount };
    },
    before: () => void counts.before++,
    after: () => void counts.after++,
    timeout: 5000,
    roles: ['clerk'],
  };
  const call = await govern(parts);
  const cost = await warmCpu(
    () => call(ORDER),
    (output) => {
      assert.deepEqual(output, RECEIPT);
      assert.deepEqual([counts.before, counts.after], [counts.execute, counts.execute]);
    },
  );
  // Afterwards, so that the failures do not shape the code that is timed.
  await checkGuards(govern, parts);
  return cost;
}

/** A subject that left a guard out would be measured on less work. */
async function checkGuards(govern: Govern, parts: Parts): Promise<void> {
  async function refuses(what: string, changes: Partial<Parts>, order: Order = ORDER): Promise<void> {
    const call = await govern({ ...parts, ...changes });
    await assert.rejects(call(order), `${what} was let through`);
  }
  await refuses('An invalid input', {}, { ...ORDER, items: [{ sku: 'mug', quantity: 0 }] });
  await refuses('A user without the role', { roles: ['team3'] });
  await refuses('An invalid output', { execute: async () => ({ ...RECEIPT, total: -1 }) });
  await refuses('A late answer', { timeout: 5, execute: () => setTimeout(500, RECEIPT) });
}

export const workload: Workload = {
  title: 'Governed call',
  work: 'Validate a four-field input with a list of three, find a role rule behind 19 others, run two hooks and an async function under a timeout, and validate the output. Each call has a new context.',
  unit: 'cpu',
  target: { speed: 4 },
  ours: async () => measure(await import('./beddel.ts')),
  peers: {
    Moleculer: async () => measure(await import('./moleculer.ts')),
    oRPC: async () => measure(await import('./orpc.ts')),
  },
};
