import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Change } from '../../contract/store.ts';
import {
  assertAbout,
  asTurn,
  type Cases,
  CHAT,
  DONE,
  HOUR,
  letGo,
  make,
  newTicket,
  WAITING,
} from './samples.ts';

const NOTHING: Change = { from: 1, entries: [] };

export const leaseCases: Cases = {
  async 'gives a run to a claim only once its lease has run out'(store) {
    await make(store, 'held');
    await make(store, 'lapsed', { leaseMs: 20 });
    await sleep(40);
    assert.equal(await store.claim('held', HOUR), undefined);
    assert.ok(Number((await store.run('lapsed'))?.dueIn) <= 0);

    const claimed = await store.claim('lapsed', 2 * HOUR);
    assert.ok(claimed);
    assert.deepEqual([claimed.status, claimed.token], ['running', 2]);
    assertAbout(claimed.dueIn, 2 * HOUR);
    assert.deepEqual({ ...(await store.run('lapsed')), dueIn: 0 }, { ...claimed, dueIn: 0 });
    assert.equal(await store.claim('lapsed', HOUR), undefined);
  },

  async 'counts the token up with each claim'(store) {
    await make(store, 'r', { leaseMs: 0 });
    for (const token of [2, 3, 4]) assert.equal((await store.claim('r', 0))?.token, token);
  },

  async 'honours a lease that has run out until it is claimed, and then writes nothing'(store) {
    await make(store, 'r', { ...asTurn(0), leaseMs: 0, tickets: [newTicket('old')] });
    assert.ok(await store.commit('r', 1, { from: 1, entries: ['late'] }));
    await store.claim('r', HOUR);
    const everything: Change = {
      from: 2,
      entries: ['stale'],
      tickets: [newTicket('new')],
      withdraw: { ids: ['old'], answer: 'no' },
      leaseMs: 0,
      release: { status: 'done', reply: 'stale' },
    };
    for (const token of [1, 3]) {
      assert.equal(await store.commit('r', token, { from: 2, entries: ['stale'] }), undefined);
      assert.equal(await store.commit('r', token, everything), undefined);
    }
    assert.deepEqual(await store.entries('r', 1), ['late']);
    assert.deepEqual(await store.tickets('r'), [
      { id: 'old', runId: 'r', body: 'body of old', answer: undefined },
    ]);
    assert.equal((await store.turns(CHAT, {}))[0]?.reply, undefined);
    assertAbout((await store.run('r'))?.dueIn, HOUR);
    assert.ok(await store.commit('r', 2, { from: 2, entries: ['fresh'] }));
  },

  async 'refuses its last holder once a run is released'(store) {
    await make(store, 'r', {}, WAITING);
    assert.equal(await store.commit('r', 1, { from: 1, entries: ['more'] }), undefined);
    assert.equal(await store.commit('r', 1, { ...NOTHING, release: DONE }), undefined);
    assert.equal((await store.run('r'))?.status, 'waiting');
    assert.deepEqual(await store.entries('r', 1), []);
  },

  async 'extends a lease only when asked'(store) {
    await make(store, 'r', { leaseMs: 0 });
    await store.commit('r', 1, { from: 1, entries: ['one'] });
    assert.deepEqual(await store.due(9), ['r']);
    await store.commit('r', 1, { from: 2, entries: [], leaseMs: HOUR });
    assertAbout((await store.run('r'))?.dueIn, HOUR);
    assert.deepEqual(await store.due(9), []);
    assert.equal(await store.claim('r', HOUR), undefined);
  },

  async 'makes a released run due when its wait ends, or never'(store) {
    for (const status of ['waiting', 'in-doubt'] as const) {
      for (const dueIn of [undefined, 100_000 * HOUR, HOUR + 0.5, 0, -5]) {
        const id = `${status} ${dueIn}`;
        const due = dueIn !== undefined && dueIn <= 0;
        await make(store, id);
        assert.equal(await letGo(store, id, { status, dueIn }), due);
        const run = await store.run(id);
        assert.equal(run?.status, status);
        if (dueIn === undefined) assert.equal(run.dueIn, undefined);
        else assertAbout(run.dueIn, Math.max(dueIn, 0));
        assert.equal((await store.claim(id, HOUR))?.status, due ? 'running' : undefined);
      }
    }
  },

  async 'ends a run for good, with its last entries and its outcome'(store) {
    for (const status of ['done', 'failed', 'cancelled'] as const) {
      await make(store, status, { leaseMs: 0, tickets: [newTicket(status)] });
      const release = { status, outcome: 'outcome', dueIn: 0 };
      const result = await store.commit(status, 1, { from: 1, entries: ['last'], leaseMs: 0, release });
      assert.deepEqual(result, { cancelled: false, due: false });
      await store.cancel(status);
      await store.answer(status, 'late');
      const run = await store.run(status);
      assert.deepEqual(
        [run?.status, run?.outcome, run?.dueIn, run?.cancelled],
        [status, 'outcome', undefined, false],
      );
      assert.deepEqual(await store.entries(status, 1), ['last']);
      assert.equal(await store.claim(status, HOUR), undefined);
    }
    assert.deepEqual(await store.due(9), []);
  },

  async 'moves updatedAt with a claim and a release alone'(store) {
    await make(store, 'r', { tickets: [newTicket('t')] });
    const movedBy = async (action: () => unknown): Promise<boolean> => {
      const before = await store.run('r');
      await sleep(10);
      await action();
      const after = await store.run('r');
      assert.equal(after?.createdAt, before?.createdAt);
      return Number(after?.updatedAt) > Number(before?.updatedAt);
    };
    assert.equal(
      await movedBy(() => store.commit('r', 1, { from: 1, entries: ['a'], leaseMs: HOUR })),
      false,
    );
    assert.equal(await movedBy(() => letGo(store, 'r', WAITING)), true);
    assert.equal(await movedBy(() => store.answer('t', 'yes')), false);
    assert.equal(await movedBy(() => store.cancel('r')), false);
    assert.equal(await movedBy(() => store.claim('r', HOUR)), true);
  },

  async 'tells the holder of a cancellation, and leaves it the lease'(store) {
    await make(store, 'r');
    await store.cancel('r');
    assert.equal(await store.claim('r', HOUR), undefined);
    assert.deepEqual(await store.commit('r', 1, { from: 1, entries: ['a'] }), {
      cancelled: true,
      due: false,
    });
    assert.deepEqual(await store.commit('r', 1, { ...NOTHING, leaseMs: HOUR }), {
      cancelled: true,
      due: false,
    });
    assert.deepEqual(await store.commit('r', 1, { ...NOTHING, release: DONE }), {
      cancelled: true,
      due: false,
    });
    assert.equal((await store.run('r'))?.cancelled, true);
  },

  async 'wakes a run that waits when it is cancelled or answered'(store) {
    for (const release of [WAITING, { status: 'in-doubt' }, { status: 'waiting', dueIn: HOUR }] as const) {
      for (const cancelled of [true, false]) {
        const id = JSON.stringify([release, cancelled]);
        await make(store, id, { tickets: [newTicket(id)] }, release);
        await (cancelled ? store.cancel(id) : store.answer(id, 'yes'));
        assert.equal((await store.run(id))?.status, release.status);
        assert.deepEqual(await store.due(9), [id]);
        assert.equal((await store.claim(id, HOUR))?.cancelled, cancelled);
        assert.equal(await letGo(store, id, WAITING, 2), false);
      }
    }
  },

  async 'makes a run due at its release if it was cancelled or answered since its claim'(store) {
    for (const id of ['cancelled', 'answered']) {
      await make(store, id, { tickets: [newTicket(id)] });
      await (id === 'cancelled' ? store.cancel(id) : store.answer(id, 'yes'));
      assert.deepEqual(await store.due(9), []);
      await store.commit(id, 1, { ...NOTHING, leaseMs: HOUR });
      assert.equal(await letGo(store, id, { status: 'waiting', dueIn: HOUR }), true);
      assert.ok(await store.claim(id, HOUR));
      assert.equal(await letGo(store, id, WAITING, 2), false);
    }
  },

  async 'lists the runs that are due, the longest overdue first'(store) {
    await make(store, 'third', {}, WAITING);
    await make(store, 'first', {}, { status: 'waiting', dueIn: 0 });
    await sleep(10);
    await make(store, 'second', { leaseMs: 0 });
    await make(store, 'held');
    await make(store, 'asleep', {}, { status: 'waiting', dueIn: HOUR });
    await sleep(10);
    await store.cancel('third');
    await store.cancel('first');
    assert.deepEqual(await store.due(9), ['first', 'second', 'third']);
    assert.deepEqual(await store.due(2), ['first', 'second']);
  },
};
