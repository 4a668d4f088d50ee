import assert from 'node:assert/strict';
import { chatCpu, handWrittenCpu } from '../fixtures/chat/subjects.ts';
import { post } from '../fixtures/chat/wire.ts';
import type { Workload } from '../harness/workload.ts';

export const workload: Workload = {
  title: 'Chat, traced',
  work: "The chat route with `trace` on, so the run's events go along in the reply. The hand-written route sends none.",
  unit: 'cpu',
  target: { speed: 1 },
  async ours() {
    const { createBeddelHandler } = await import('beddel/server');
    const { OPTIONS } = await import('../fixtures/chat/beddel-route.ts');
    const route = createBeddelHandler({ ...OPTIONS, trace: true });
    const cost = await chatCpu(route, 200);
    assert.match(await post(route), /"data-trace"/);
    return cost;
  },
  peers: { 'hand-written route': () => handWrittenCpu(200) },
};
