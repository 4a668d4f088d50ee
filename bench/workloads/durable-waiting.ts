import assert from 'node:assert/strict';
import { scratchFile } from '../fixtures/durable/tally.ts';
import { liveHeap } from '../harness/heap.ts';
import type { Workload } from '../harness/workload.ts';

const RUNS = 5000;

export const workload: Workload = {
  title: 'Waiting run, memory',
  work: 'The live heap that each of 5,000 runs adds while it waits for an approval. The target is less than one object.',
  unit: 'bytes',
  once: true,
  target: { most: 16 },
  async ours() {
    const { sqliteStore } = await import('beddel');
    const { governedApp } = await import('../fixtures/governed-agent.ts');
    const { ASKING, askManager } = await import('../fixtures/durable/stored-runs.ts');
    const app = governedApp(ASKING, {}, { store: sqliteStore(scratchFile()) });
    async function heapAfter(batch: string): Promise<number> {
      for (let at = 0; at < RUNS; at++) await askManager(app, `${batch}-${at}`);
      await new Promise(setImmediate);
      return liveHeap();
    }
    // The compiler's output is on the heap too, and comes in some batches. What runs hold would come in each.
    const heaps: number[] = [];
    while (heaps.length < 4) heaps.push(await heapAfter(`batch${heaps.length}`));
    const added = Math.min(...heaps.slice(1).map((heap, at) => heap - (heaps[at] as number)));
    assert.equal((await app.runs.list({ status: 'waiting' })).runs.length, 50);
    return Math.max(0, added / RUNS);
  },
  peers: {},
};
