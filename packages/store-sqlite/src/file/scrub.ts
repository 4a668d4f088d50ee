import type { DatabaseSync } from 'node:sqlite';
import { BUSY, codeOf } from './failure.ts';

/**
 * Removes what is left of deleted threads, from a connection that is about to close. SQLite zeroes a deleted
 * row, but not its copies in the log, nor those that it left behind when it moved between pages.
 *
 * Only rewriting the file removes the last kind. That falls to the last connection, so it holds nobody up.
 */
export function scrub(db: DatabaseSync): void {
  db.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  try {
    if (db.prepare('SELECT 1 FROM upkeep WHERE needs_scrub').get() === undefined) return;
    db.exec(
      'PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT; VACUUM; UPDATE upkeep SET needs_scrub = 0',
    );
  } catch (error) {
    if (codeOf(error) !== BUSY) throw error;
  }
}
