import { storeContract } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { services } from '../../../scripts/services/services.ts';
import { newPool, newStore } from '../test/schemas.ts';

/** Lets each statement commit, and then loses the server's first answer to it. */
function losingReplies(pool) {
  const seen = new WeakSet();
  return {
    async query(query) {
      const result = await pool.query(query);
      // A prune that is sent again gives only its second count.
      if (!query.values || seen.has(query.values) || query.text.includes('.prune(')) return result;
      seen.add(query.values);
      throw Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' });
    },
  };
}

const settings = {
  'on its own pool': () => newStore(),
  'behind PgBouncer': () => newStore(services().pgbouncerUrl),
  "on an app's pool with serializable transactions and its own type parsers": () =>
    newStore(
      newPool({
        options: '-c default_transaction_isolation=serializable',
        types: { getTypeParser: () => () => '?' },
      }),
    ),
};

for (const [setting, makeStore] of Object.entries(settings)) {
  describe(`postgresStore ${setting}`, () => {
    for (const { name, run } of storeContract) it(name, () => run(makeStore));
  });
}

it('fetches no outcome for a brief run or list', async () => {
  const store = await newStore();
  const run = { id: 'r', agentId: 'a', owner: '', start: '{}', tickets: [], leaseMs: 1000 };
  await store.create({ ...run, chatId: undefined, turn: undefined, definition: { id: 'd', text: '' } });
  await store.commit('r', 1, { from: 1, entries: [], release: { status: 'done', outcome: 'large' } });
  const outcomeOf = async (brief: boolean) => (await store.runs({ limit: 1, brief })).items[0]?.outcome;
  expect([await outcomeOf(false), await outcomeOf(true)]).toEqual(['large', undefined]);
  expect(await store.run('r', { brief: true })).toMatchObject({ status: 'done', outcome: undefined });
});

describe('postgresStore, when every first reply is lost', () => {
  // These differ, on the safe side, when another call comes between the two attempts: a count is made twice,
  // and a holder whose entry was stored hears only that it has lost the run.
  const excused = [
    'counts each of several at once',
    'shows a claimer every entry that the old holder was told it wrote',
  ];
  for (const { name, run } of storeContract.filter(({ name }) => !excused.includes(name))) {
    it(name, () => run(() => newStore(losingReplies(newPool()))));
  }
});
