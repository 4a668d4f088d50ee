import { describe, expect, it } from 'vitest';
import { restartPostgres } from '../../../../scripts/services/services.ts';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { newName, newPool, newStore } from '../../test/schemas.ts';

/** Makes runs until a crash really takes back the two entries of one. Gives its id. */
async function loseEntries(store) {
  for (let attempt = 0; attempt < 10; attempt++) {
    const id = `r${attempt}`;
    await store.create(newRun(id));
    for (const from of [1, 2]) await store.commit(id, 1, { from, entries: [`${from}`] });
    await restartPostgres({ crash: true });
    if ((await store.entries(id, 1)).length === 0) return id;
  }
  throw new Error('No crash lost anything.');
}

describe('a commit', () => {
  it('of entries is one round trip', async () => {
    const pool = newPool();
    let trips = 0;
    const store = newStore({ query: (query) => ++trips && pool.query(query) });
    await store.create(newRun('r'));
    trips = 0;
    for (const from of [1, 3, 5])
      await store.commit('r', 1, { from, entries: ['a', 'b'], flush: from === 5 });
    expect(trips).toBe(3);
  });

  it('stores again the entries that a crash took back', async () => {
    const store = newStore();
    const id = await loseEntries(store);
    expect(await store.commit(id, 1, { from: 3, entries: [], release: { status: 'done' } })).toBeDefined();
    expect(await store.entries(id, 1)).toEqual(['1', '2']);
  });

  it('is refused, and leaves no hole, if nobody has those entries', async () => {
    const schema = newName();
    const id = await loseEntries(newStore(undefined, { schema }));
    const other = newStore(undefined, { schema });
    expect(await other.commit(id, 1, { from: 3, entries: ['3'] })).toBeUndefined();
    expect(await other.entries(id, 0)).toEqual(['start']);
  });

  it.for([
    [
      'a create',
      (store) => store.create(newRun('new')),
      async (store) => (await store.run('new'))?.id,
      'new',
    ],
    ['a claim', (store) => store.claim('r', 0), async (store) => (await store.run('r')).token, 2],
    ['a cancel', (store) => store.cancel('r'), async (store) => (await store.run('r')).cancelled, true],
    [
      'an answer',
      (store) => store.answer('t', 'yes'),
      async (store) => (await store.ticket('t')).answer,
      'yes',
    ],
    [
      'a flush',
      (store) => store.commit('r', 1, { from: 1, entries: ['started'], flush: true }),
      (store) => store.entries('r', 1),
      ['started'],
    ],
  ])(
    'survives a crash if it is %s, though the server flushes nothing by default',
    async ([, write, read, kept]) => {
      const store = newStore(newPool({ options: '-c synchronous_commit=off' }));
      await store.create(newRun('r', { leaseMs: 0, tickets: [{ id: 't', body: '', inboxes: [] }] }));
      await write(store);
      await restartPostgres({ crash: true });
      expect(await read(store)).toEqual(kept);
    },
  );
});
