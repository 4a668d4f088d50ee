import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { sqliteStore } from '@beddel/store-sqlite';
import { describe, expect, it } from 'vitest';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { failure, newFile, storeAt } from '../../test/files.ts';

function onFile(file, sql) {
  const db = new DatabaseSync(file);
  const row = db.prepare(sql).get();
  db.close();
  return row;
}

function expectRefusal(file, cause) {
  const before = readFileSync(file);
  expect(() => storeAt(file).run('r')).toThrow(failure(file, cause));
  expect(readFileSync(file).equals(before)).toBe(true);
}

function emptyStore() {
  const file = newFile();
  const store = sqliteStore(file);
  store.cancel('r');
  store.close();
  return file;
}

describe("the file's format", () => {
  it('is 3, with a write-ahead log', () => {
    const header = onFile(emptyStore(), 'SELECT * FROM pragma_user_version, pragma_journal_mode');
    expect(header).toEqual({ user_version: 3, journal_mode: 'wal' });
  });

  it('gives no run the checkpoint of one that a process of format 1 has deleted', () => {
    const file = newFile();
    const store = storeAt(file);
    store.create(newRun('old'));
    store.commit('old', 1, { from: 1, entries: [], release: { status: 'waiting', checkpoint: 'private' } });
    onFile(file, 'DELETE FROM entries');
    onFile(file, 'DELETE FROM runs');
    store.create(newRun('new'));
    expect(store.checkpoint('new')).toBeUndefined();
  });

  it('has as news what a process of an earlier format answers, and drops the news of a run that ends', () => {
    const file = newFile();
    const store = storeAt(file);
    store.create(newRun('r', { tickets: [{ id: 't', body: '', inboxes: [] }], leaseMs: 0 }));
    store.claim('r', 60_000);
    onFile(file, "UPDATE tickets SET answer = 'yes'");
    expect(store.ticketsSince('r', 2)).toMatchObject([{ id: 't', answer: 'yes' }]);
    store.commit('r', 2, { from: 1, entries: [], release: { status: 'done' } });
    expect(onFile(file, 'SELECT count(*) AS count FROM news')).toEqual({ count: 0 });
  });

  it('is refused untouched if it is newer', () => {
    const file = emptyStore();
    onFile(file, 'PRAGMA user_version = 4');
    expectRefusal(file, 'it has format 4, and this version reads up to 3. Upgrade');
  });

  it.for(['CREATE TABLE orders (id)', 'PRAGMA user_version = 1', 'PRAGMA application_id = 7'])(
    "is refused untouched if it is another program's: %s",
    (sql) => {
      const file = newFile();
      onFile(file, sql);
      expectRefusal(file, "another program's database");
    },
  );
});
