import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunStore, Thread } from '../../contract/store.ts';
import {
  asTurn,
  type Cases,
  CHAT,
  DONE,
  HOUR,
  letGo,
  make,
  newRun,
  newTicket,
  pagesOf,
  WAITING,
} from './samples.ts';

async function positions(store: RunStore, query: Parameters<RunStore['turns']>[1] = {}): Promise<number[]> {
  return (await store.turns(CHAT, query)).map(({ position }) => position);
}

async function threadsOf(store: RunStore): Promise<Thread[]> {
  return (await store.threads({ owner: 'u1', limit: 9 })).items;
}

export const threadCases: Cases = {
  async 'keeps a turn with its run, and the latest reply that the run gave'(store) {
    await make(store, 'r', asTurn(0));
    const turn = { position: 0, promptId: 'p0', prompt: 'prompt 0' };
    assert.equal((await store.run('r'))?.turn, 0);
    assert.deepEqual(await store.turns(CHAT, {}), [{ ...turn, reply: undefined }]);
    for (const [index, reply] of ['half', 'whole', undefined].entries()) {
      await letGo(store, 'r', { status: 'waiting', dueIn: 0, reply }, index + 1);
      await store.claim('r', HOUR);
      assert.deepEqual(await store.turns(CHAT, {}), [{ ...turn, reply: reply ?? 'whole' }]);
    }
  },

  async 'reads the last turns before a position, or one by its prompt'(store) {
    for (const position of [0, 1, 2, 5]) await make(store, `r${position}`, asTurn(position), DONE);
    assert.deepEqual(await positions(store), [0, 1, 2, 5]);
    assert.deepEqual(await positions(store, { last: 2 }), [2, 5]);
    assert.deepEqual(await positions(store, { last: 0 }), []);
    assert.deepEqual(await positions(store, { before: 0 }), []);
    assert.deepEqual(await positions(store, { before: 2, last: 3 }), [0, 1]);
    assert.deepEqual(await positions(store, { before: 5, last: 2 }), [1, 2]);
    assert.deepEqual(await positions(store, { promptId: 'p1' }), [1]);
    assert.deepEqual(await positions(store, { promptId: 'p3' }), []);
    await make(store, 'again', asTurn(6, { promptId: 'p1' }));
    assert.deepEqual(await positions(store, { promptId: 'p1' }), [6]);
  },

  async 'is busy, and writes nothing, while any run of the chat is running'(store) {
    await make(store, 'first', { ...CHAT, leaseMs: 0 });
    const second = newRun('second', { ...asTurn(0, { replaces: true }), tickets: [newTicket('t')] });
    assert.equal(await store.create(second), 'busy');
    assert.equal(await store.create({ ...second, id: 'first' }), 'exists');
    assert.equal(await store.run('second'), undefined);
    assert.equal(await store.ticket('t'), undefined);
    assert.deepEqual(await threadsOf(store), []);
    await letGo(store, 'first', WAITING);
    assert.equal(await store.create(second), 'created');
    assert.equal(await store.create(newRun('third', asTurn(0, { replaces: true, promptId: 'x' }))), 'busy');
    assert.deepEqual(await positions(store, { promptId: 'p0' }), [0]);
    assert.equal(await store.create(newRun('no turn', CHAT)), 'created');
  },

  async 'is busy for a position that is taken or passed'(store) {
    await make(store, 'r', asTurn(2), DONE);
    assert.equal(await store.create(newRun('taken', asTurn(2))), 'busy');
    assert.equal(await store.create(newRun('passed', asTurn(1))), 'busy');
    assert.equal(await store.create(newRun('free', asTurn(3))), 'created');
  },

  async 'keeps apart the chats of two owners that share an id'(store) {
    const theirs = { ...CHAT, owner: 'u2' };
    await make(store, 'mine', asTurn(0));
    await make(store, 'theirs', { ...asTurn(0, { promptId: 'q', title: 'theirs' }), ...theirs });
    await make(store, 'joined', { ...asTurn(0), owner: 'u', chatId: '1c1' });
    assert.deepEqual(await positions(store, { promptId: 'q' }), []);
    assert.equal((await store.turns(theirs, {}))[0]?.promptId, 'q');
    assert.deepEqual(
      (await threadsOf(store)).map(({ title }) => title),
      ['title 0'],
    );
  },

  async 'drops the turns that one replaces, and no longer hears their runs'(store) {
    await make(store, 'r0', asTurn(0), DONE);
    await make(store, 'r1', asTurn(1), { status: 'waiting', dueIn: 0, reply: 'old' });
    await make(store, 'r2', asTurn(2), DONE);
    await make(store, 'edit', asTurn(1, { replaces: true, promptId: 'e', prompt: 'edited' }), DONE);
    for (const [index, reply] of ['late', null].entries()) {
      assert.equal((await store.claim('r1', HOUR))?.turn, 1);
      await letGo(store, 'r1', { status: 'waiting', dueIn: 0, reply }, index + 2);
    }
    const [, ...rest] = await store.turns(CHAT, {});
    assert.deepEqual(rest, [{ position: 1, promptId: 'e', prompt: 'edited', reply: undefined }]);
    assert.deepEqual(await positions(store, { promptId: 'p2' }), []);
  },

  async 'lets a run that waited complete or drop its own turn among later ones'(store) {
    for (const position of [0, 1]) {
      await make(store, `r${position}`, asTurn(position), { status: 'waiting', dueIn: 0 });
    }
    await make(store, 'r2', asTurn(2), { status: 'done', reply: 'two' });
    const before = await threadsOf(store);
    for (const [id, reply] of Object.entries({ r0: null, r1: 'one' })) {
      await store.claim(id, HOUR);
      await letGo(store, id, { status: 'done', reply }, 2);
    }
    assert.deepEqual(
      (await store.turns(CHAT, {})).map(({ reply }) => reply),
      ['one', 'two'],
    );
    assert.deepEqual(await threadsOf(store), before);
  },

  async 'describes a thread by its first title and its latest turn'(store) {
    const described = async (id: string, title: string): Promise<Thread[]> => {
      const run = await store.run(id);
      return [{ id: 'c1', agentId: String(run?.agentId), title, updatedAt: Number(run?.createdAt) }];
    };
    await make(store, 'a', { ...asTurn(1), agentId: 'a' }, DONE);
    await sleep(10);
    await make(store, 'b', { ...asTurn(2), agentId: 'b' });
    assert.deepEqual(await threadsOf(store), await described('b', 'title 1'));
    await letGo(store, 'b', { status: 'failed', reply: null });
    assert.deepEqual(await threadsOf(store), await described('a', 'title 1'));
    await make(store, 'c', { ...asTurn(1, { replaces: true, title: 'edited' }), agentId: 'c' });
    assert.deepEqual(await threadsOf(store), await described('c', 'edited'));
  },

  async 'drops a thread with its only turn, and keeps the run'(store) {
    await make(store, 'r', asTurn(0), { status: 'failed', reply: null });
    await make(store, 'no turn', CHAT, { status: 'done', reply: 'unheard' });
    assert.deepEqual(await threadsOf(store), []);
    assert.deepEqual(await positions(store), []);
    assert.equal((await store.run('r'))?.chatId, 'c1');
    await make(store, 'again', asTurn(0, { title: 'again' }));
    assert.equal((await threadsOf(store))[0]?.title, 'again');
  },

  async 'pages through threads by their latest turn, newest first'(store) {
    for (const chatId of ['b', 'a', 'c']) await make(store, chatId, { ...asTurn(0), chatId }, DONE);
    await make(store, 'no turn', { chatId: 'a' });
    await make(store, 'later', { ...asTurn(1), chatId: 'b' });
    const pages = (): Promise<string[][]> =>
      pagesOf((after) => store.threads({ owner: 'u1', limit: 2, after }));
    assert.deepEqual(await pages(), [['b', 'c'], ['a']]);
    await letGo(store, 'later', { status: 'failed', reply: null });
    assert.deepEqual(await pages(), [['c', 'a'], ['b']]);
  },
};
