import { setImmediate as turn } from 'node:timers/promises';
import { memoryStore, scriptedModel } from 'beddel/testing';
import { expect, it, vi } from 'vitest';
import { randomFrom } from '../../workflow-engine/test/random.ts';
import { saying, site } from './site.ts';

const pay = (id: string, what: string) => ({ id, type: 'module', config: { id: 'pay', input: { what } } });
const answer = { id: 'answer', type: 'chat', config: { model: 'm', prompt: '$run.message', tools: ['pay'] } };
const each = { items: [1, 2, 3], concurrency: 2, steps: [pay('item', '$run.message item $item')] };
const workflow = [pay('first', '$run.message first'), { id: 'each', type: 'foreach', config: each }, answer];
const agents = { lasting: { durable: true, workflow }, thread: { memory: true, workflow } };

function shop(work: () => Promise<unknown>, options = {}) {
  const paid: string[] = [];
  const model = scriptedModel(async ({ prompt, text }) => {
    await work();
    return prompt.at(-1)!.role === 'tool'
      ? { text: `Paid for ${text}.` }
      : { toolCalls: [{ name: 'pay', input: { what: `${text} tool` } }] };
  });
  const execute = async ({ what }: any) => {
    await work();
    paid.push(what);
    await work();
    return {};
  };
  const modules = [{ moduleId: 'pay', execute }];
  return {
    ...site(agents, { modules, models: { m: model }, trace: false, onEvent: undefined, ...options }),
    paid,
  };
}

it.each([1, 2, 3])('leaves nothing held or in doubt when it closes under load, seed %i', async (seed) => {
  const random = randomFrom(seed);
  const idle = async (most = 4) => {
    for (let left = random.int(0, most); left > 0; left--) await turn();
  };
  const { ask, app, restart, paid } = shop(idle);
  const users = Array.from({ length: 60 }, (_, index) => `user${index}`);
  const answers = Promise.all(
    users.map(async (user) => {
      await idle(40);
      return ask(user, '', saying(random.pick(['lasting', 'thread']), user));
    }),
  );
  while (paid.length < 60) await turn();
  await restart();
  const statuses = (await answers).map(({ status }) => status);
  const stored = async () => (await app().runs.list({ limit: 100 })).runs.map(({ status }) => status);

  expect(await stored()).toContain('waiting');
  expect((await stored()).filter((status) => status !== 'waiting' && status !== 'done')).toEqual([]);
  expect(statuses.filter((status) => status !== 200 && status !== 503)).toEqual([]);

  // No lease has to run out first.
  await app().recover();
  const served = users.filter((_, index) => statuses[index] === 200);
  expect(await stored()).toEqual(served.map(() => 'done'));
  const effects = ['first', 'item 1', 'item 2', 'item 3', 'tool'];
  expect(paid.sort()).toEqual(served.flatMap((user) => effects.map((effect) => `${user} ${effect}`)).sort());
  for (const user of served) expect((await ask(user, '/chat/stream')).text).toContain(`Paid for ${user}.`);
});

it('tells a chat client that its reply was cut short, and a script that the run waits', async () => {
  const gate = Promise.withResolvers<void>();
  const work = vi.fn(() => gate.promise);
  const { ask, app } = shop(work);
  const chat = ask('ann', '', saying('lasting', 'ann'));
  const plain = ask('bob', '', { agentId: 'lasting', message: 'bob' });
  await vi.waitFor(() => expect(work).toHaveBeenCalledTimes(2));
  const closed = app().close();
  gate.resolve();
  await closed;
  expect((await chat).text).toMatch(/"type":"error".*RUN_INTERRUPTED/);
  expect(await plain).toMatchObject({ status: 202, json: { status: 'waiting' } });

  const late = await ask('cyd', '', saying('lasting', 'cyd'));
  expect([late.status, late.headers.get('retry-after')]).toEqual([503, '1']);
});

it('starts no run for a request that was still reading its thread', async () => {
  const store = memoryStore();
  const gate = Promise.withResolvers<void>();
  const turns = vi.fn(async (chat: any, query: any) => {
    if (!query.promptId) await gate.promise;
    return store.turns(chat, query);
  });
  const slow = new Proxy(store, {
    get: (_, name) => (name === 'turns' ? turns : (store as any)[name].bind(store)),
  });
  const { ask, app } = shop(turn, { store: slow });
  const answer = ask('ann', '', saying('thread', 'ann'));
  await vi.waitFor(() => expect(turns).toHaveBeenCalledTimes(2));
  await app().close();
  gate.resolve();
  expect((await answer).status).toBe(503);
  expect((await store.runs({ limit: 1 })).items).toEqual([]);
});
