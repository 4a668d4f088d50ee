import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Awaitable } from '@beddel/core-executor';
import { asTurn, type Cases, CHAT, DONE, HOUR, letGo, make, newRun, newTicket, WAITING } from './samples.ts';

function atOnce<T>(action: (index: number) => Awaitable<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: 8 }, async (_, index) => action(index)));
}

type Both = <A, B>(a: () => Awaitable<A>, b: () => Awaitable<B>) => Promise<[A, B]>;

const inOrder: Both = (a, b) => Promise.all([a(), b()]);

const reversed: Both = (a, b) => {
  const early = b();
  return Promise.all([a(), early]);
};

/** Plays a race many times. `both` starts its two sides together, and each goes first in every other round. */
async function rounds(play: (id: string, both: Both) => Promise<void>): Promise<void> {
  for (let round = 0; round < 30; round++) await play(`r${round}`, round % 2 === 0 ? inOrder : reversed);
}

export const raceCases: Cases = {
  async 'makes one run of several with the same id'(store) {
    for (const [id, fields] of Object.entries({ loose: {}, turn: asTurn(0) })) {
      const results = await atOnce((index) => store.create(newRun(id, { ...fields, start: `${index}` })));
      assert.deepEqual(results.toSorted(), ['created', ...Array(7).fill('exists')]);
      assert.deepEqual(await store.entries(id, 0), [`${results.indexOf('created')}`]);
    }
  },

  async 'takes one of several turns that arrive together'(store) {
    for (const round of [0, 1]) {
      const results = await atOnce((index) =>
        store.create(newRun(`${round} ${index}`, asTurn(round * 10 + index, { replaces: true }))),
      );
      assert.deepEqual(results.toSorted(), [...Array(7).fill('busy'), 'created']);
      assert.equal((await store.turns(CHAT, {})).length, round + 1);
      await letGo(store, `${round} ${results.indexOf('created')}`, DONE);
    }
  },

  async 'gives a run to one of several claims'(store) {
    await rounds(async (id) => {
      await make(store, id, { leaseMs: 0 });
      const claims = await atOnce(() => store.claim(id, HOUR));
      assert.deepEqual(
        claims.flatMap((run) => run?.token ?? []),
        [2],
      );
    });
  },

  async 'lets one of several answers stand'(store) {
    await rounds(async (id) => {
      await make(store, id, { tickets: [newTicket(id)] }, WAITING);
      const results = await atOnce((index) => store.answer(id, `${index}`));
      const winner = results.findIndex((result) => result?.first);
      assert.deepEqual(results, await atOnce((index) => ({ answer: `${winner}`, first: index === winner })));
    });
  },

  async 'counts each of several at once'(store) {
    const counts = await atOnce(async () => (await store.count('key', HOUR)).count);
    assert.deepEqual(counts.toSorted(), [1, 2, 3, 4, 5, 6, 7, 8]);
  },

  async 'shows a claimer every entry that the old holder was told it wrote'(store) {
    await rounds(async (id, both) => {
      await make(store, id, { leaseMs: 0 });
      const [written, seen] = await both(
        () => store.commit(id, 1, { from: 1, entries: ['old'] }),
        async () => (await store.claim(id, HOUR)) && store.entries(id, 1),
      );
      assert.deepEqual(seen, written ? ['old'] : []);
      assert.deepEqual(await store.entries(id, 1), seen);
    });
  },

  async 'lets a renewal or a claim win, never both'(store) {
    await rounds(async (id, both) => {
      await make(store, id, { leaseMs: 0 });
      const results = await both(
        () => store.commit(id, 1, { from: 1, entries: [], leaseMs: HOUR }),
        () => store.claim(id, HOUR),
      );
      assert.equal(results.filter(Boolean).length, 1);
    });
  },

  async 'loses no answer or cancellation that meets a release'(store) {
    await rounds(async (round, both) => {
      for (const id of [`${round} answered`, `${round} cancelled`]) {
        await make(store, id, { tickets: [newTicket(id)] });
        await both<boolean, unknown>(
          () => letGo(store, id, WAITING),
          () => (id.endsWith('answered') ? store.answer(id, 'yes') : store.cancel(id)),
        );
        assert.ok(await store.claim(id, HOUR), `${id} was left asleep`);
      }
    });
  },

  async 'lets an answer or a withdrawal stand, and tells the truth about it'(store) {
    await rounds(async (id, both) => {
      await make(store, id, { tickets: [newTicket(id, 'in')] });
      const [, result] = await both(
        () => store.commit(id, 1, { from: 1, entries: [], withdraw: { ids: [id], answer: 'expired' } }),
        () => store.answer(id, 'yes'),
      );
      const answer = (await store.ticket(id))?.answer;
      assert.deepEqual(result, { answer, first: answer === 'yes' });
    });
  },

  async 'leaves nothing of a run that writes while its chat is forgotten'(store) {
    await rounds(async (id, both) => {
      await make(store, id, asTurn(0));
      const release = { status: 'done', reply: 'reply' } as const;
      await both(
        () => store.commit(id, 1, { from: 1, entries: ['a'], tickets: [newTicket(id, 'in')], release }),
        () => store.forget(CHAT),
      );
      const left = [await store.run(id), await store.ticket(id), await store.turns(CHAT, {})];
      assert.deepEqual(left, [undefined, undefined, []]);
    });
  },

  async 'prunes a thread whose last two runs ended together'(store) {
    await rounds(async (chatId, both) => {
      await make(store, `${chatId} a`, { ...asTurn(0), chatId });
      await make(store, `${chatId} b`, { chatId });
      await both(
        () => letGo(store, `${chatId} a`, DONE),
        () => letGo(store, `${chatId} b`, DONE),
      );
    });
    await sleep(10);
    const pruned = await atOnce(() => store.prune(0, 99));
    assert.equal(
      pruned.reduce((sum, count) => sum + count),
      60,
    );
  },

  async 'never prunes the thread or the definition from under a new run'(store) {
    await rounds(async (id, both) => {
      const chat = { owner: 'u1', chatId: id };
      const shared = { ...chat, definition: { id, text: 'text' } };
      await make(store, `${id} old`, { ...asTurn(0), ...shared }, DONE);
      await sleep(3);
      await both(
        () => store.prune(0, 9),
        () => make(store, id, { ...asTurn(1), ...shared }),
      );
      assert.equal((await store.run(id))?.definitionId, id);
      assert.equal(await store.definition(id), 'text');
      assert.equal((await store.turns(chat, {})).length, (await store.run(`${id} old`)) ? 2 : 1);
    });
  },
};
