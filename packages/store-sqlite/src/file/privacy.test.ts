import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { failure, newFile, newFolder, storeAt } from '../../test/files.ts';

describe("a store's files", () => {
  it('appear only when they are needed', () => {
    const folder = newFolder();
    const store = storeAt(join(folder, 'runs.db'));
    expect([store.run('r'), store.runs({ limit: 9 }).items]).toEqual([undefined, []]);
    store.close();
    expect(readdirSync(folder)).toEqual([]);
    store.create(newRun('r'));
    store.close();
    expect(readdirSync(folder)).toEqual(['runs.db']);
  });

  it.skipIf(process.platform === 'win32')('can be read by their owner alone', () => {
    const folder = join(newFolder(), '.beddel');
    const store = storeAt(join(folder, 'runs.db'));
    store.create(newRun('r'));
    store.secret();
    const modes = ['.', ...readdirSync(folder)].map((name) => [
      name,
      statSync(join(folder, name)).mode & 0o777,
    ]);
    expect(Object.fromEntries(modes)).toEqual({
      '.': 0o700,
      'runs.db': 0o600,
      'runs.db-shm': 0o600,
      'runs.db-wal': 0o600,
      'runs.db.key': 0o600,
    });
  });

  it('hold one key for each database, which is never replaced', () => {
    const file = newFile();
    const secret = storeAt(file).secret();
    expect(storeAt(newFile()).secret()).not.toBe(secret);
    writeFileSync(`${file}.key`, `\ufeff${secret}\r\n`);
    expect(storeAt(file).secret()).toBe(secret);
    writeFileSync(`${file}.key`, '');
    expect(() => storeAt(file).secret()).toThrow(failure(`${file}.key`, 'the key is cut short'));
  });

  it.for(['forgotten', 'pruned'])('hold no text of a %s thread once the last store closes', async (how) => {
    const file = newFile();
    const store = storeAt(file);
    const other = storeAt(file);
    other.cancel('r');
    const chats = Array.from({ length: 60 }, (_, index) => `${index % 2 ? 'gone' : 'kept'}~${index}`);
    let seed = 1;
    const random = (below) => {
      seed = (seed * 48271) % 2147483647;
      return seed % below;
    };

    // Interleaved, and of every size, so that rows move between pages as they grow.
    for (let position = 0; position < 20; position++) {
      const runs = chats.map((chatId) => ({ chatId, id: `${random(1e9)} ${chatId}` }));
      const textOf = (id) => id.repeat(1 + random(random(4) ? 10 : 200));
      for (const { chatId, id } of runs) {
        const turn = { position, promptId: id, prompt: textOf(id), title: id, replaces: false };
        const tickets = [{ id, body: textOf(id), inboxes: [id] }];
        store.create(newRun(id, { owner: chatId, chatId, turn, tickets, start: textOf(id) }));
      }
      for (const { id } of runs) {
        const status = id.includes('gone') ? 'done' : 'waiting';
        const release = { status, outcome: textOf(id), reply: textOf(id) };
        store.commit(id, 1, { from: 1, entries: [textOf(id), textOf(id)], release });
      }
    }
    await sleep(5);
    if (how === 'pruned') store.prune(0, 10_000);
    else for (const chatId of chats) if (chatId.includes('gone')) store.forget({ owner: chatId, chatId });
    store.close();
    expect(other.turns({ owner: 'kept~0', chatId: 'kept~0' }, {})).toHaveLength(20);
    other.close();

    const folder = dirname(file);
    const bytes = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
    expect(store.runs({ limit: 1000 }).items).toHaveLength(600);
    expect(new Set(bytes.join().match(/(gone|kept)~/g))).toEqual(new Set(['kept~']));
  });
});
