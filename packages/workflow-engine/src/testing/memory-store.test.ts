import { memoryStore, storeContract } from '@beddel/workflow-engine/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

describe('memoryStore', () => {
  for (const { name, run } of storeContract) it(name, () => run(memoryStore));

  it('follows fake timers', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const store = memoryStore();
    await store.count('key', 1000);
    vi.advanceTimersByTime(999);
    expect(await store.count('key', 1000)).toEqual({ count: 2, resetIn: 1 });
    vi.advanceTimersByTime(1);
    expect(await store.count('key', 1000)).toEqual({ count: 1, resetIn: 1000 });
  });
});

describe('storeContract', () => {
  const failsOn = (breakStore) =>
    expect(
      Promise.all(storeContract.map(({ run }) => run(() => breakStore(memoryStore())))),
    ).rejects.toMatchObject({ code: 'ERR_ASSERTION' });

  it('fails a store that ignores the token', () =>
    failsOn((store) => {
      const commit = store.commit.bind(store);
      store.commit = (id, _token, change) => commit(id, store.run(id)?.token, change);
      return store;
    }));

  it('fails a store whose answer is not atomic', () =>
    failsOn((store) => {
      const answer = store.answer.bind(store);
      store.answer = async (id, text) => {
        const before = await store.ticket(id);
        return before && { ...answer(id, text), first: before.answer === undefined };
      };
      return store;
    }));
});
