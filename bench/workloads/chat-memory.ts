import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { checkChunks, checkReply } from '../fixtures/chat/check-reply.ts';
import { bareProvider } from '../fixtures/chat/subjects.ts';
import { fakeGemini, post, type Route } from '../fixtures/chat/wire.ts';
import { liveHeap } from '../harness/heap.ts';
import type { Workload } from '../harness/workload.ts';

const OPEN = 1000;
const DELTAS = 20;

async function perStream<Reply>(
  read: () => Promise<Reply>,
  check: (reply: Reply, deltas: number) => void,
): Promise<number> {
  // Loading and compiling happen here, and are left out of the figure.
  fakeGemini(DELTAS);
  for (let done = 0; done < 100; done++) await read();

  const pause = Promise.withResolvers<void>();
  const allPaused = Promise.withResolvers<void>();
  let paused = 0;
  fakeGemini(DELTAS, (sent) => {
    if (sent !== DELTAS / 2) return setImmediate();
    if (++paused === OPEN) allPaused.resolve();
    return pause.promise;
  });
  const before = liveHeap();
  const replies = Promise.all(Array.from({ length: OPEN }, read));
  await Promise.race([allPaused.promise, replies]);
  assert.equal(paused, OPEN);
  await setImmediate();
  const held = liveHeap() - before;
  pause.resolve();
  for (const reply of await replies) check(reply, DELTAS);
  return held / OPEN;
}

function ofRoute({ POST }: { POST: Route }): Promise<number> {
  return perStream(() => post(POST), checkReply);
}

export const workload: Workload = {
  title: 'Open stream, memory',
  work: "The live heap for each of 1,000 short chats whose model has paused halfway. It includes the client's request and what the client has read.",
  unit: 'bytes',
  once: true,
  target: { cost: 0.5 },
  ours: async () => ofRoute(await import('../fixtures/chat/beddel-route.ts')),
  peers: {
    'hand-written route': async () => ofRoute(await import('../fixtures/chat/hand-written-route.ts')),
  },
  floors: {
    async 'the provider alone'() {
      const ask = await bareProvider();
      return perStream(async () => Array.fromAsync(await ask()), checkChunks);
    },
  },
};
