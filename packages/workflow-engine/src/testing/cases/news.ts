import assert from 'node:assert/strict';
import type { RunStore } from '../../contract/store.ts';
import { type Cases, CHAT, casesOf, HOUR, letGo, make, newTicket } from './samples.ts';

const DUE = { status: 'waiting', dueIn: 0 } as const;

async function idsSince(store: Required<RunStore>, token: number): Promise<string[]> {
  return (await store.ticketsSince('r', token)).map(({ id }) => id);
}

export const newsCases: Cases = casesOf('ticketsSince', {
  async 'reads the tickets that were made, answered or withdrawn since a token'(store) {
    await make(store, 'r', { tickets: ['d', 'c', 'b', 'a'].map((id) => newTicket(id)) }, DUE);
    await make(store, 'other', { tickets: [newTicket('foreign')] });
    await store.answer('a', 'early');
    assert.deepEqual(await store.ticketsSince('r', 1), await store.tickets('r'));

    await store.claim('r', HOUR);
    assert.deepEqual(await idsSince(store, 2), []);
    const withdraw = { ids: ['a', 'b'], answer: 'withdrawn' };
    await store.commit('r', 2, { from: 1, entries: [], tickets: [newTicket('new')], withdraw, release: DUE });
    await store.answer('new', 'yes');
    await store.answer('d', 'yes');
    await store.answer('a', 'again');
    await store.claim('r', HOUR);
    const [d, , b, , made] = await store.tickets('r');
    assert.deepEqual(await store.ticketsSince('r', 2), [d, b, made]);
    assert.deepEqual(await idsSince(store, 3), []);

    await store.answer('c', 'while it runs');
    assert.deepEqual(await idsSince(store, 3), ['c']);
    assert.deepEqual(await store.ticketsSince('unknown', 1), []);
  },

  async 'misses no answer that comes as its run is claimed'(store) {
    const ids = Array.from({ length: 20 }, (_, at) => `t${at}`);
    await make(store, 'r', { tickets: ids.map((id) => newTicket(id)) }, DUE);
    const heard = new Set<string>();
    let token = 1;
    const hear = async (): Promise<void> => {
      const since = token;
      token = (await store.claim('r', HOUR))?.token as number;
      for (const { id, answer } of await store.ticketsSince('r', since)) if (answer) heard.add(id);
      await letGo(store, 'r', DUE, token);
    };
    for (const id of ids) await Promise.all([store.answer(id, 'yes'), hear()]);
    await hear();
    assert.deepEqual([...heard].sort(), ids.toSorted());
  },

  async "gives a new run none of a deleted one's tickets as news"(store) {
    await make(store, 'r', { ...CHAT, tickets: [newTicket('old')] }, DUE);
    await store.forget(CHAT);
    await make(store, 'r');
    await make(store, 'other', { tickets: [newTicket('foreign')] });
    assert.deepEqual(await idsSince(store, 1), []);
  },
});
