import { sqliteStore } from '@beddel/store-sqlite';
import { storeContract } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { newFile } from '../test/files.ts';

describe('sqliteStore', () => {
  for (const { name, run } of storeContract) it(name, () => run(() => sqliteStore(newFile())));

  it('reads no outcome for a brief run or list', async () => {
    const store = sqliteStore(newFile());
    const run = { id: 'r', agentId: 'a', owner: '', start: '{}', tickets: [], leaseMs: 1000 };
    await store.create({ ...run, chatId: undefined, turn: undefined, definition: { id: 'd', text: '' } });
    await store.commit('r', 1, { from: 1, entries: [], release: { status: 'done', outcome: 'large' } });
    const outcomeOf = async (brief: boolean) => (await store.runs({ limit: 1, brief })).items[0]?.outcome;
    expect([await outcomeOf(false), await outcomeOf(true)]).toEqual(['large', undefined]);
    expect(await store.run('r', { brief: true })).toMatchObject({ status: 'done', outcome: undefined });
    await store.close();
  });
});
