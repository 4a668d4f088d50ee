import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertAbout, type Cases, HOUR } from './samples.ts';

export const countCases: Cases = {
  async 'counts each key in a window that starts with its first count'(store) {
    const first = await store.count('a', HOUR);
    assert.equal(first.count, 1);
    assertAbout(first.resetIn, HOUR);
    await sleep(10);
    const second = await store.count('a', 2 * HOUR);
    assert.equal(second.count, 2);
    assert.ok(second.resetIn < first.resetIn, 'a later count does not move the window');
    assert.equal((await store.count('b', HOUR)).count, 1);
  },

  async 'starts again once a window is over'(store) {
    await store.count('a', 10);
    await sleep(30);
    const next = await store.count('a', HOUR);
    assert.equal(next.count, 1);
    assertAbout(next.resetIn, HOUR);
  },

  async 'keeps an open window through a prune'(store) {
    await store.count('open', HOUR);
    await store.count('over', 1);
    await sleep(10);
    assert.equal(await store.prune(0, 9), 0);
    assert.equal((await store.count('open', HOUR)).count, 2);
  },
};
