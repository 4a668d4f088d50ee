import type { DatabaseSync } from 'node:sqlite';

/** "Bedl", in the file's header. */
const APPLICATION_ID = 0x4265646c;

/**
 * Script n takes a file from format n to n + 1. A released script never changes.
 *
 * `key` is a row's integer name inside the file, and grows with time; `id` is the engine's name for it.
 * Times are milliseconds since 1970.
 */
const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE definitions (key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, text TEXT NOT NULL) STRICT;

  CREATE TABLE runs (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    agent_id TEXT NOT NULL,
    owner TEXT NOT NULL,
    chat INTEGER,
    turn INTEGER,
    definition INTEGER NOT NULL,
    status TEXT NOT NULL,
    token INTEGER NOT NULL,
    due_at REAL,
    cancelled INTEGER NOT NULL DEFAULT 0,
    woken INTEGER NOT NULL DEFAULT 0, -- answered or cancelled since its claim
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    ended_at INTEGER,
    outcome TEXT
  ) STRICT;
  CREATE INDEX runs_by_status ON runs (status);
  CREATE INDEX runs_by_definition ON runs (definition);
  CREATE INDEX runs_by_chat ON runs (chat, status) WHERE chat IS NOT NULL;
  CREATE INDEX runs_by_due ON runs (due_at) WHERE due_at IS NOT NULL;
  CREATE INDEX runs_by_end ON runs (ended_at) WHERE ended_at IS NOT NULL AND turn IS NULL;

  -- key is (the run's key << 28) + the entry's index: a journal is one range, and needs no index.
  CREATE TABLE entries (key INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;

  CREATE TABLE tickets (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    run INTEGER NOT NULL,
    answer TEXT,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX tickets_by_run ON tickets (run);

  -- Holds unanswered tickets alone.
  CREATE TABLE listings (
    inbox TEXT NOT NULL,
    ticket INTEGER NOT NULL,
    PRIMARY KEY (inbox, ticket)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX listings_by_ticket ON listings (ticket);

  -- Lives as long as one of its runs does.
  CREATE TABLE chats (
    key INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,
    id TEXT NOT NULL,
    latest INTEGER, -- the run of its latest turn; null while it has no thread
    ended_at INTEGER, -- of its last run; null while one has not ended
    title TEXT,
    UNIQUE (owner, id)
  ) STRICT;
  CREATE INDEX chats_by_latest ON chats (owner, latest) WHERE latest IS NOT NULL;
  CREATE INDEX chats_by_end ON chats (ended_at) WHERE ended_at IS NOT NULL;

  CREATE TABLE turns (
    run INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    position INTEGER NOT NULL,
    prompt_id TEXT NOT NULL,
    prompt TEXT NOT NULL,
    reply TEXT,
    UNIQUE (chat, position)
  ) STRICT;
  CREATE INDEX turns_by_prompt ON turns (chat, prompt_id, position);

  CREATE TABLE counts (id TEXT PRIMARY KEY, count INTEGER NOT NULL, reset_at REAL NOT NULL) STRICT, WITHOUT ROWID;
  CREATE INDEX counts_by_reset ON counts (reset_at);

  CREATE TABLE upkeep (flushes INTEGER NOT NULL, needs_scrub INTEGER NOT NULL) STRICT;
  INSERT INTO upkeep VALUES (0, 0);
  `,
  `
  CREATE TABLE checkpoints (run INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;
  -- Triggers, since a process that opened the file in format 1 may still end and delete runs, whose keys are used again.
  CREATE TRIGGER run_ended AFTER UPDATE OF ended_at ON runs WHEN new.ended_at IS NOT NULL
  BEGIN DELETE FROM checkpoints WHERE run = new.key; END;
  CREATE TRIGGER run_deleted AFTER DELETE ON runs
  BEGIN DELETE FROM checkpoints WHERE run = old.key; END;
  `,
  `
  -- The tickets of unfinished runs, by the token that the run had when each was made, and when it was answered.
  CREATE TABLE news (
    run INTEGER NOT NULL,
    token INTEGER NOT NULL,
    ticket INTEGER NOT NULL,
    PRIMARY KEY (run, token, ticket)
  ) STRICT, WITHOUT ROWID;
  -- Triggers, since a process that opened the file in an earlier format may still make and answer tickets.
  CREATE TRIGGER ticket_made AFTER INSERT ON tickets
  BEGIN INSERT INTO news SELECT key, token, new.key FROM runs WHERE key = new.run; END;
  CREATE TRIGGER ticket_answered AFTER UPDATE OF answer ON tickets
  BEGIN INSERT OR IGNORE INTO news SELECT key, token, new.key FROM runs WHERE key = new.run AND ended_at IS NULL; END;
  CREATE TRIGGER news_ended AFTER UPDATE OF ended_at ON runs WHEN new.ended_at IS NOT NULL
  BEGIN DELETE FROM news WHERE run = new.key; END;
  CREATE TRIGGER news_deleted AFTER DELETE ON runs
  BEGIN DELETE FROM news WHERE run = old.key; END;
  `,
];

/** Gives the scripts that the file still needs. Throws, and writes nothing, if it is not ours to open. */
export function pendingMigrations(db: DatabaseSync): readonly string[] {
  const { application, format, tables } = db
    .prepare(
      `SELECT application_id AS application, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as { application: number; format: number; tables: number };
  if (application === 0 && format === 0 && tables === 0) return MIGRATIONS;
  if (application !== APPLICATION_ID) {
    throw new Error("it is another program's database. Give the store a file of its own");
  }
  if (format > MIGRATIONS.length) {
    throw new Error(
      `it has format ${format}, and this version reads up to ${MIGRATIONS.length}. Upgrade @beddel/store-sqlite`,
    );
  }
  return MIGRATIONS.slice(format);
}

/** If this throws, closing the connection undoes it. */
export function migrate(db: DatabaseSync): void {
  db.exec('BEGIN IMMEDIATE');
  // Asked under the lock, since another process may have got there first.
  for (const script of pendingMigrations(db)) db.exec(script);
  db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`);
}
