import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

export function dataFile(name: string): string {
  return join(/* turbopackIgnore: true */ process.env.DATA_DIR || '.beddel', name);
}

/** Opens the file on first use, so that a build or `beddel check` creates nothing. */
export function lazyDatabase(name: string, setUp: string): () => DatabaseSync {
  let database: DatabaseSync | undefined;
  return () => {
    if (database) return database;
    const file = dataFile(name);
    mkdirSync(dirname(file), { recursive: true });
    const opened = new DatabaseSync(file, { timeout: 5000 });
    opened.exec(`PRAGMA journal_mode = WAL; ${setUp}`);
    database = opened;
    return database;
  };
}
