import { resolve } from 'node:path';
import { type Duration, InvalidInputError } from '@beddel/core-executor';
import { parseDuration } from '@beddel/core-executor/internal';
import type { RunStore } from '@beddel/workflow-engine';
import { Database } from './file/database.ts';
import { secretBeside } from './file/key-file.ts';
import { count } from './tables/counts.ts';
import { forget, prune } from './tables/deletion.ts';
import { answer, cancel, claim, commit, create } from './tables/leases.ts';
import { listDue, listRuns, readCheckpoint, readDefinition, readEntries, readRun } from './tables/runs.ts';
import { listThreads, readTurns } from './tables/threads.ts';
import { listInbox, readTicket, readTickets, readTicketsSince } from './tables/tickets.ts';

/** SQLite takes anything longer for no wait at all. */
const LONGEST_WAIT: number = 2 ** 31 - 1;

export interface SqliteStoreOptions {
  /** How long to wait while another process writes. The wait blocks this one. 5 s by default. */
  readonly lockTimeout?: Duration;
}

/**
 * Keeps runs in the SQLite file at `path`, which processes on one machine may share. Nothing is loaded
 * until the store is first used, and nothing is created until it is first written to.
 */
export function sqliteStore(path: string, options: SqliteStoreOptions = {}): RunStore & { secret(): string } {
  if (typeof path !== 'string' || path === '' || path === ':memory:') {
    throw new InvalidInputError(
      `sqliteStore needs the path of a file, and got ${JSON.stringify(path)}. For tests there is memoryStore().`,
    );
  }
  const lockTimeout = parseDuration(options.lockTimeout ?? 5000);
  if (lockTimeout === undefined) {
    throw new InvalidInputError(`lockTimeout must be a duration such as '5s', and is ${options.lockTimeout}`);
  }
  const file = resolve(/* turbopackIgnore: true */ path);
  const db = new Database(file, Math.min(lockTimeout, LONGEST_WAIT));
  let secret: string | undefined;

  return {
    create: (run) => db.write(() => create(db, run)),
    claim: (runId, leaseMs) => db.write(() => claim(db, runId, leaseMs)),
    commit: (runId, token, change) => db.write(() => commit(db, runId, token, change), change.flush),
    cancel: (runId) => db.write(() => cancel(db, runId), true),
    answer: (ticketId, text) => db.write(() => answer(db, ticketId, text), true),

    run: (runId, query) => readRun(db, runId, query?.brief),
    runs: (query) => listRuns(db, query),
    due: (limit) => listDue(db, limit),
    entries: (runId, from, limit) => readEntries(db, runId, from, limit),
    checkpoint: (runId) => readCheckpoint(db, runId),
    definition: (id) => readDefinition(db, id),
    ticket: (id) => readTicket(db, id),
    tickets: (runId, only) => readTickets(db, runId, only),
    ticketsSince: (runId, token) => readTicketsSince(db, runId, token),
    inbox: (query) => listInbox(db, query),
    turns: (chat, query) => readTurns(db, chat, query),
    threads: (query) => listThreads(db, query),

    forget: (chat) => db.write(() => forget(db, chat), true),
    prune: (age, limit) => db.write(() => prune(db, age, limit)),
    count: (key, windowMs) => db.write(() => count(db, key, windowMs)),
    secret: () => (secret ??= secretBeside(file)),
    close: () => db.close(),
  };
}
