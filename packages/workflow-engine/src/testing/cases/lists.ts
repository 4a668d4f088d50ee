import assert from 'node:assert/strict';
import type { RunStore } from '../../contract/store.ts';
import {
  asTurn,
  type Cases,
  CHAT,
  DONE,
  idsOf,
  letGo,
  make,
  newTicket,
  pagesOf,
  WAITING,
} from './samples.ts';

export const listCases: Cases = {
  async 'pages through runs by when they were made, newest first'(store) {
    for (const id of ['c', 'a', 'd', 'b']) await make(store, id);
    await letGo(store, 'c', DONE);
    assert.deepEqual(await pagesOf((after) => store.runs({ limit: 3, after })), [['b', 'd', 'a'], ['c']]);
    assert.deepEqual(await pagesOf((after) => store.runs({ limit: 4, after })), [['b', 'd', 'a', 'c']]);
    assert.deepEqual((await store.runs({ limit: 4 })).items[3], await store.run('c'));
  },

  async 'leaves out nothing but the outcome of a brief run'(store) {
    await make(store, 'r', CHAT, DONE);
    const whole = { ...(await store.run('r')), outcome: undefined };
    assert.deepEqual({ ...(await store.run('r', { brief: true })), outcome: undefined }, whole);
    for (const query of [{}, { chat: CHAT }]) {
      const [brief] = (await store.runs({ ...query, limit: 1, brief: true })).items;
      assert.deepEqual({ ...brief, outcome: undefined }, whole);
    }
  },

  async 'finds runs by chat, by status and by both'(store) {
    await make(store, 'done', CHAT, DONE);
    await make(store, 'loose', {}, WAITING);
    await make(store, 'waiting', CHAT, WAITING);
    await make(store, 'other owner', { ...CHAT, owner: 'u2' }, WAITING);
    await make(store, 'other chat', { ...CHAT, chatId: 'c2' }, { status: 'failed' });
    await make(store, 'running', asTurn(0));
    const found = async (query: Partial<Parameters<RunStore['runs']>[0]>): Promise<string[]> =>
      (await pagesOf((after) => store.runs({ ...query, limit: 2, after }))).flat();
    assert.deepEqual(await found({ chat: CHAT }), ['running', 'waiting', 'done']);
    assert.deepEqual(await found({ chat: { owner: 'u1', chatId: 'c3' } }), []);
    assert.deepEqual(await found({ statuses: ['done', 'waiting'] }), [
      'other owner',
      'waiting',
      'loose',
      'done',
    ]);
    assert.deepEqual(await found({ statuses: ['failed', 'failed'] }), ['other chat']);
    assert.deepEqual(await found({ statuses: [] }), []);
    assert.deepEqual(await found({ chat: CHAT, statuses: ['waiting', 'running'] }), ['running', 'waiting']);
  },

  async 'goes on from a cursor while runs come and go'(store) {
    await make(store, 'a');
    await make(store, 'b', CHAT);
    await make(store, 'c');
    const { next } = await store.runs({ limit: 2 });
    await store.forget(CHAT);
    await make(store, 'd');
    assert.deepEqual(idsOf(await store.runs({ limit: 9, after: next })), ['a']);
  },

  async 'gives an empty page for a cursor that it did not make'(store) {
    await make(store, 'r', { ...asTurn(0), tickets: [newTicket('t', 'in')] });
    const empty = { items: [], next: undefined };
    for (const after of ['', 'nonsense', '-1', '1e9', 'Infinity', '9'.repeat(400), `' OR 1=1 --`]) {
      assert.deepEqual(await store.runs({ limit: 9, after }), empty);
      assert.deepEqual(await store.runs({ chat: CHAT, limit: 9, after }), empty);
      assert.deepEqual(await store.inbox({ inboxes: ['in'], limit: 9, after }), empty);
      assert.deepEqual(await store.threads({ owner: 'u1', limit: 9, after }), empty);
    }
  },
};
