import type { DatabaseSync } from 'node:sqlite';
import { BUSY, codeOf } from './failure.ts';
import { migrate, pendingMigrations } from './format.ts';
import { createPrivateFile } from './private-file.ts';

/** A commit copies and checksums each page that it touches, and most commits are one short entry. */
const PAGE_BYTES = 1024;
/** The log is folded into the file, at the price of two disk flushes, when it reaches this size. */
const LOG_BYTES = 8 * 1024 * 1024;

export function open(file: string, lockTimeout: number): DatabaseSync {
  // Unlike an import, this is synchronous, costs nothing until now, and no bundler rewrites it.
  const sqlite = process.getBuiltinModule('node:sqlite');
  if (sqlite === undefined)
    throw new Error(`Node ${process.versions.node} has no node:sqlite. Use 22.13 or later`);
  // SQLite gives its log files the permissions of this one.
  createPrivateFile(file, '');
  const db = new sqlite.DatabaseSync(file);
  try {
    db.exec(`PRAGMA busy_timeout = ${Math.ceil(lockTimeout)}`);
    const isCurrent = pendingMigrations(db).length === 0;
    db.exec(`
      PRAGMA page_size = ${PAGE_BYTES};
      PRAGMA wal_autocheckpoint = ${LOG_BYTES / PAGE_BYTES};
      PRAGMA journal_size_limit = ${2 * LOG_BYTES};
      PRAGMA synchronous = NORMAL;
      PRAGMA fullfsync = ON;
      PRAGMA secure_delete = ON`);
    useWriteAheadLog(db, Date.now() + lockTimeout);
    if (!isCurrent) migrate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** When processes make this switch together, SQLite fails some at once rather than let them wait. */
function useWriteAheadLog(db: DatabaseSync, deadline: number): void {
  for (;;) {
    try {
      db.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if (codeOf(error) !== BUSY || Date.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 10);
    }
  }
}
