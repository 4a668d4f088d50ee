import assert from 'node:assert/strict';
import { warmCpu } from '../harness/warm.ts';
import type { Workload } from '../harness/workload.ts';

async function among(count: number): Promise<number> {
  const { sqliteStore } = await import('beddel');
  const { governedApp } = await import('../fixtures/governed-agent.ts');
  const { ASKING, waitingRuns } = await import('../fixtures/durable/stored-runs.ts');
  const app = governedApp(ASKING, {}, { store: sqliteStore(await waitingRuns(count)), retention: '30d' });
  assert.equal((await app.runs.get(`run-${count - 1}`)).status, 'waiting');
  return warmCpu(
    () => app.recover(),
    (found) => assert.deepEqual(found, { continued: 0, deleted: 0 }),
  );
}

export const workload: Workload = {
  title: 'Recovery among waiting runs',
  work: '`recover()` with `retention` set, among 100,000 waiting runs of which none is due, against the same among 100.',
  unit: 'cpu',
  target: { cost: 1.2 },
  ours: () => among(100_000),
  peers: { 'Beddel among 100': () => among(100) },
};
