import { checkTally, sqliteTally } from '../fixtures/durable/tally.ts';
import { warmCpu } from '../harness/warm.ts';
import type { Workload } from '../harness/workload.ts';

async function perStep(steps: number): Promise<number> {
  return (await warmCpu(await sqliteTally(steps), checkTally(steps))) / steps;
}

export const workload: Workload = {
  title: 'Long durable run, per step',
  work: 'The durable run with 10,000 steps, against the same with 10.',
  unit: 'cpu',
  target: { cost: 1.2 },
  ours: () => perStep(10_000),
  peers: { 'Beddel on 10 steps': () => perStep(10) },
};
