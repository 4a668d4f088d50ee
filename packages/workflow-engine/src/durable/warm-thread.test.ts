import { Middleware } from '@beddel/core-executor';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { customer, durableProject, manager, waiting } from '../../test/durable-project.ts';
import { call, step, template } from '../../test/project.ts';
import { randomFrom } from '../../test/random.ts';
import { changed, movableClock } from '../../test/stores.ts';

const CHAT = { identity: customer, chatId: 'c' };
const main = {
  memory: true,
  workflow: [
    call('hear', 'chat.hear', { messages: '$input.messages' }),
    step('hold', 'say', { text: 'One moment.' }, { if: '${{ run.message == "ask" }}' }),
    step('ask', 'approval', { message: 'Sure?', roles: ['manager'] }, { if: '${{ run.message == "ask" }}' }),
    template('answer', { text: 'Re: $run.message' }),
  ],
  return: '$stepResult.answer',
};

function desk(options = {}) {
  const inner = memoryStore();
  const state = { heard: [] as any[], read: 0, beforeRead: undefined as (() => Promise<void>) | undefined };
  async function turns(...args: Parameters<typeof inner.turns>) {
    const { beforeRead } = state;
    state.beforeRead = undefined;
    await beforeRead?.();
    const found = await inner.turns(...args);
    state.read += found.length;
    return found;
  }
  function execute({ messages }: any) {
    state.heard = structuredClone(messages);
    if (messages.at(-1).parts[0].text === 'fail') throw new Error('no answer');
    return {};
  }
  const modules = { 'chat.hear': { execute, annotations: { readonly: true } } };
  const made = durableProject({ main }, { store: changed(inner, { turns }), modules, ...options });
  function after(id: string, { messages }: any) {
    if (id === 'agent.main') for (const message of messages) message.parts[0].text = 'edited by a hook';
  }
  made.executor.use(Object.assign(new Middleware(), { after }));
  const stored = () =>
    made.app.threads.get('c', CHAT).then(
      ({ messages }) => messages,
      () => [],
    );
  async function say(app: typeof made.app, text: string, id: string = crypto.randomUUID()) {
    const messages = [{ id, role: 'user', parts: [{ type: 'text', text }] }];
    const run = app.run('main', { messages }, CHAT);
    if (text === 'ask') await waiting(run);
    else if (text === 'fail') await expect(run).rejects.toThrow('no answer');
    else await run;
  }
  async function talk(count: number, app = made.app) {
    for (let turn = 0; turn < count; turn++) await say(app, 'hello');
  }
  async function approveAll() {
    for (const { id, runId } of await made.app.approvals.list({ identity: manager })) {
      await made.app.approvals.decide(id, { approved: true }, { identity: manager });
      await made.app.run('main', {}, { runId });
    }
  }
  return { ...made, state, stored, say, talk, approveAll };
}

describe('a long thread', () => {
  it.each([
    ['costs a turn the same reads however long it is', {}, [8, 8]],
    ['is read whole without room in memory', { limits: { warmBytes: 1 } }, [30, 200]],
  ])('%s', async (_, options, expected) => {
    const reads: number[] = [];
    for (const length of [30, 200]) {
      const { talk, state } = desk(options);
      await talk(length);
      state.read = 0;
      await talk(1);
      expect(state.heard).toHaveLength(2 * length + 1);
      reads.push(state.read);
    }
    expect(reads).toEqual(expected);
  });

  it('has nothing of a thread that another instance has deleted and begun again', async () => {
    const { talk, restart, state, stored } = desk();
    const other = restart();
    await talk(40);
    await other.threads.delete('c', CHAT);
    await talk(40, other);
    await talk(1);
    expect(state.heard).toEqual((await stored()).slice(0, -1));
  });

  it('has nothing of a deleted thread whose ids have all been used again', async () => {
    const pass = movableClock();
    const { app, talk, restart, state, stored } = desk();
    async function importThread(into: typeof app, first: string) {
      for (let turn = 0; turn < 30; turn++) {
        const parts = [{ type: 'text', text: turn === 0 ? first : 'hello' }];
        const messages = [{ id: `m${turn}`, role: 'user', parts }];
        await into.run('main', { messages }, { ...CHAT, runId: `r${turn}` });
      }
    }
    await importThread(app, 'My card is 4242.');
    const other = restart();
    await other.threads.delete('c', CHAT);
    pass(1);
    await importThread(other, 'My card is gone.');
    await talk(1);
    expect(state.heard).toEqual((await stored()).slice(0, -1));
  });

  it('has the last reply of a turn that began elsewhere while it was being read', async () => {
    const { talk, say, restart, state, stored, approveAll } = desk();
    const other = restart();
    await talk(30);
    state.beforeRead = async () => {
      await say(other, 'ask');
      await say(other, 'hello');
    };
    await talk(1);
    await approveAll();
    await talk(6, other);
    await talk(1);
    expect(state.heard).toEqual((await stored()).slice(0, -1));
  });

  it.each([1, 2, 3, 4])(
    'is given as it is stored, whatever two instances do to it (seed %i)',
    async (seed) => {
      const random = randomFrom(seed);
      const { app, restart, talk, say, state, stored, approveAll } = desk();
      const apps = [app, app, restart()];
      await talk(30);
      for (let round = 0; round < 150; round++) {
        const prompts = (await stored()).filter(({ role }) => role === 'user');
        const roll = random.int(0, 29);
        if (roll < 9) await approveAll();
        const text = roll === 10 ? 'ask' : roll === 11 ? 'fail' : random.pick(['hello', 'again']);
        const edited = roll >= 26 ? prompts.at(-random.pick([1, 1, 2, 8, 9, 12])) : undefined;
        await say(random.pick(apps), text, edited?.id);
        const messages = await stored();
        expect(state.heard).toEqual(
          messages.slice(0, messages.findLastIndex(({ role }) => role === 'user') + 1),
        );
      }
    },
  );
});
