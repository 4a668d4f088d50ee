import assert from 'node:assert/strict';
import { type Cases, CHAT, casesOf, DONE, HOUR, letGo, make, newTicket } from './samples.ts';

const DUE = { status: 'waiting', dueIn: 0 } as const;

export const checkpointCases: Cases = casesOf('checkpoint', {
  async 'keeps the last checkpoint until its run ends'(store) {
    await make(store, 'r', {}, DUE);
    assert.equal(await store.checkpoint('r'), undefined);
    assert.equal(await store.checkpoint('unknown'), undefined);
    const steps = [
      [{ ...DUE, checkpoint: 'first' }, 'first'],
      [DUE, 'first'],
      [{ status: 'in-doubt', dueIn: 0, checkpoint: 'second' }, 'second'],
      [DONE, undefined],
    ] as const;
    for (const [release, expected] of steps) {
      await letGo(store, 'r', release, (await store.claim('r', HOUR))?.token);
      assert.equal(await store.checkpoint('r'), expected);
    }
  },

  async 'takes no checkpoint from a holder that has lost the run'(store) {
    await make(store, 'r', { leaseMs: 0 });
    await store.claim('r', HOUR);
    await store.commit('r', 1, { from: 1, entries: [], release: { ...DUE, checkpoint: 'late' } });
    assert.equal(await store.checkpoint('r'), undefined);
  },

  async 'deletes a checkpoint with its run'(store) {
    await make(store, 'r', CHAT, { ...DUE, checkpoint: 'old' });
    await store.forget(CHAT);
    await make(store, 'r', CHAT);
    assert.equal(await store.checkpoint('r'), undefined);
  },

  async 'reads no more entries than it is asked for'(store) {
    await make(store, 'r');
    await store.commit('r', 1, { from: 1, entries: ['a', 'b', 'c'] });
    assert.deepEqual(await store.entries('r', 0, 1), ['start of r']);
    assert.deepEqual(await store.entries('r', 1, 2), ['a', 'b']);
    assert.deepEqual(await store.entries('r', 3, 2), ['c']);
  },

  async 'reads the tickets that a filter names, each once and oldest first'(store) {
    await make(store, 'r', { tickets: ['e', 'd', 'c'].map((id) => newTicket(id)) });
    await make(store, 'other', { tickets: [newTicket('foreign')] });
    await store.commit('r', 1, { from: 1, entries: [], tickets: [newTicket('b'), newTicket('a')] });
    await store.answer('e', 'yes');
    const [e, , c, b, a] = await store.tickets('r');
    assert.deepEqual(await store.tickets('r', { ids: ['b', 'foreign', 'e'], from: 'c' }), [e, c, b, a]);
    assert.deepEqual(await store.tickets('r', { ids: [], from: 'a' }), [a]);
  },
});
