import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunStore } from '../../contract/store.ts';
import { asTurn, type Cases, CHAT, DONE, HOUR, idsOf, letGo, make, newTicket, WAITING } from './samples.ts';

async function runIds(store: RunStore): Promise<string[]> {
  return idsOf(await store.runs({ limit: 99 })).reverse();
}

async function pruneEnded(store: RunStore, limit: number): Promise<number> {
  await sleep(10);
  return store.prune(0, limit);
}

async function assertGone(store: RunStore, id: string): Promise<void> {
  assert.equal(await store.run(id), undefined);
  assert.equal(await store.ticket(id), undefined);
  await make(store, id, { start: 'new' });
  assert.deepEqual(await store.entries(id, 0), ['new']);
  assert.deepEqual(await store.tickets(id), []);
}

export const deletionCases: Cases = {
  async 'forgets a chat with all of its runs, and nothing else'(store) {
    await make(store, 'theirs', { ...asTurn(0), owner: 'u2', tickets: [newTicket('theirs', 'in')] });
    await make(store, 'loose');
    await make(store, 'ended', { ...asTurn(0), tickets: [newTicket('ended', 'in')] }, DONE);
    await make(store, 'live', { ...CHAT, leaseMs: 0, tickets: [newTicket('live', 'in')] });
    await store.commit('live', 1, { from: 1, entries: ['a', 'b'] });
    await store.forget(CHAT);

    assert.equal(await store.commit('live', 1, { from: 3, entries: ['c'] }), undefined);
    assert.deepEqual(await runIds(store), ['theirs', 'loose']);
    assert.deepEqual(await store.due(9), []);
    assert.deepEqual(idsOf(await store.inbox({ inboxes: ['in'], limit: 9 })), ['theirs']);
    assert.deepEqual(idsOf(await store.threads({ owner: 'u1', limit: 9 })), []);
    assert.equal((await store.turns({ ...CHAT, owner: 'u2' }, {})).length, 1);
    for (const id of ['ended', 'live']) await assertGone(store, id);
    await make(store, 'anew', asTurn(0, { promptId: 'anew' }));
    assert.deepEqual(
      (await store.turns(CHAT, {})).map(({ promptId }) => promptId),
      ['anew'],
    );
  },

  async 'prunes ended runs alone, up to the limit'(store) {
    await make(store, 'running', { leaseMs: 0 });
    for (const status of ['waiting', 'in-doubt', 'done', 'failed', 'cancelled'] as const) {
      await make(store, status, { tickets: [newTicket(status, 'in')] }, { status });
    }
    assert.equal(await store.prune(HOUR, 9), 0);
    assert.equal(await pruneEnded(store, 2), 2);
    assert.equal(await pruneEnded(store, 2), 1);
    assert.equal(await pruneEnded(store, 2), 0);
    assert.deepEqual(await runIds(store), ['running', 'waiting', 'in-doubt']);
    assert.deepEqual(idsOf(await store.inbox({ inboxes: ['in'], limit: 9 })), ['in-doubt', 'waiting']);
    await assertGone(store, 'done');
  },

  async 'counts the age of a run from its end, and that of a thread from its last run'(store) {
    await make(store, 'old', {}, DONE);
    await make(store, 'old thread', { ...asTurn(0), chatId: 'c2' }, DONE);
    await make(store, 'old turn', asTurn(0), DONE);
    await make(store, 'young', {});
    await make(store, 'young in chat', CHAT);
    await sleep(1100);
    for (const id of ['young', 'young in chat']) await letGo(store, id, DONE);
    assert.equal(await store.prune(1000, 9), 2);
    assert.deepEqual(await runIds(store), ['old turn', 'young', 'young in chat']);
  },

  async 'prunes a thread whole, even past the limit, and then stops'(store) {
    for (const chatId of ['c1', 'c2']) {
      for (const position of [0, 1, 2])
        await make(store, chatId + position, { ...asTurn(position), chatId }, DONE);
    }
    assert.equal(await pruneEnded(store, 2), 3);
    assert.equal((await store.threads({ owner: 'u1', limit: 9 })).items.length, 1);
    assert.equal(await pruneEnded(store, 2), 3);
    assert.deepEqual(idsOf(await store.threads({ owner: 'u1', limit: 9 })), []);
    assert.deepEqual(await store.turns(CHAT, {}), []);
  },

  async 'keeps a thread while a run of its chat has not ended, and prunes past it'(store) {
    await make(store, 'ended', asTurn(0), DONE);
    await make(store, 'waiting', CHAT, WAITING);
    await make(store, 'later', asTurn(1), DONE);
    await make(store, 'free', { ...asTurn(0), chatId: 'c2' }, { status: 'failed', reply: null });
    assert.equal(await pruneEnded(store, 1), 1);
    assert.deepEqual(await runIds(store), ['ended', 'waiting', 'later']);
    await store.cancel('waiting');
    await store.claim('waiting', HOUR);
    await letGo(store, 'waiting', { status: 'cancelled' }, 2);
    assert.equal(await pruneEnded(store, 9), 3);
  },

  async 'prunes one by one the runs of a chat that are no turns'(store) {
    for (const id of ['a', 'b', 'c']) await make(store, id, CHAT, DONE);
    await make(store, 'turn', asTurn(0), WAITING);
    assert.equal(await pruneEnded(store, 2), 2);
    assert.equal(await pruneEnded(store, 2), 1);
    assert.deepEqual(idsOf(await store.runs({ chat: CHAT, limit: 9 })), ['turn']);
    assert.equal((await store.turns(CHAT, {})).length, 1);
  },

  async 'prunes a definition with the last run that has it, and takes it again'(store) {
    const own = { definition: { id: 'own', text: 'own text' } };
    await make(store, 'a', {}, DONE);
    await make(store, 'b', {}, WAITING);
    await make(store, 'c', own, DONE);
    await pruneEnded(store, 9);
    assert.equal(await store.definition('d1'), 'definition');
    assert.equal(await store.definition('own'), undefined);
    await make(store, 'd', own);
    assert.equal(await store.definition('own'), 'own text');
  },
};
