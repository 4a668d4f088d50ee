import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sqliteStore } from '@beddel/store-sqlite';
import { expect, onTestFinished } from 'vitest';

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'beddel-sqlite-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const newFile = () => join(newFolder(), 'runs.db');

/** A store that is closed when the test ends. */
export function storeAt(file, options = {}) {
  const store = sqliteStore(file, options);
  onTestFinished(() => store.close());
  return store;
}

/** Matches the error of a store that names this file and this cause. */
export const failure = (file, cause) =>
  expect.objectContaining({
    code: 'STORE_FAILED',
    message: expect.toSatisfy((message) => message.includes(`${file}:`) && message.includes(cause)),
  });
