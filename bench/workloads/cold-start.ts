import { checkReply } from '../fixtures/chat/check-reply.ts';
import { bundle } from '../harness/bundle.ts';
import { coldCpu } from '../harness/cold.ts';
import type { Workload } from '../harness/workload.ts';

const DELTAS = 20;

async function firstReply(route: string): Promise<number> {
  const program = `
    import { POST } from './fixtures/chat/${route}';
    import { fakeGemini, post } from './fixtures/chat/wire.ts';
    fakeGemini(${DELTAS});
    process.stdout.write(await post(POST));
  `;
  return coldCpu([bundle(program, { packages: 'external' })], (body) => checkReply(body, DELTAS));
}

export const workload: Workload = {
  title: 'Cold start',
  work: 'A new process imports its packages, unbundled, gives one short chat reply and exits.',
  unit: 'cpu',
  target: { cost: 1.2 },
  ours: () => firstReply('beddel-route.ts'),
  peers: { 'hand-written route': () => firstReply('hand-written-route.ts') },
};
