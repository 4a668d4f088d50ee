import { AsyncLocalStorage } from 'node:async_hooks';
import { beforeEach, expect, it, vi } from 'vitest';
import { ECHO } from '../../test/agents.ts';
import { shop } from '../../test/shop.ts';

// What Next's server sets up before it loads a route.
Object.assign(globalThis, { AsyncLocalStorage });
const { workAsyncStorage } = await import('next/dist/server/app-render/work-async-storage.external.js');
const { workUnitAsyncStorage } = await import(
  'next/dist/server/app-render/work-unit-async-storage.external.js'
);

beforeEach(() => {
  vi.stubEnv('NEXT_RUNTIME', 'nodejs');
  return () => void vi.unstubAllEnvs();
});

const agents = { plain: ECHO, durable: `\ndurable: true${ECHO}` };

async function handedToNext(request: () => Promise<Response>) {
  const after = vi.fn();
  await workAsyncStorage.run({ afterContext: { after } } as never, () =>
    workUnitAsyncStorage.run({} as never, request),
  );
  return after.mock.calls.length;
}

it("hands a journaled run to Next's `after` before it answers, and no other", async () => {
  const { post } = shop(agents);
  expect(await handedToNext(() => post({ agentId: 'plain' }))).toBe(0);
  expect(await handedToNext(() => post({ agentId: 'durable' }))).toBe(1);
});

it('gives way to the `waitUntil` option', async () => {
  const waitUntil = vi.fn();
  expect(await handedToNext(() => shop(agents, { waitUntil }).post({ agentId: 'durable' }))).toBe(0);
  expect(waitUntil).toHaveBeenCalledOnce();
});

it('does no harm outside a request', async () => {
  const { post, logged } = shop(agents);
  expect([(await post({ agentId: 'durable' })).status, logged]).toEqual([200, []]);
});
