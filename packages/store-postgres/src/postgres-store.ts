import { type Duration, InvalidInputError } from '@beddel/core-executor';
import { parseDuration } from '@beddel/core-executor/internal';
import type { RunStore } from '@beddel/workflow-engine';
import { Committer } from './queries/committer.ts';
import {
  claim,
  create,
  listDue,
  listRuns,
  readCheckpoint,
  readDefinition,
  readEntries,
  readRun,
} from './queries/runs.ts';
import { listThreads, readTurns } from './queries/threads.ts';
import { answer, listInbox, readTicket, readTickets, readTicketsSince } from './queries/tickets.ts';
import { Database } from './server/database.ts';
import { type PostgresPool, poolSource } from './server/pool.ts';

export interface PostgresStoreOptions {
  /** The schema that the store has to itself, and creates if need be. `beddel` by default. */
  readonly schema?: string;
  /** How long a call keeps trying once it has lost its connection, or found none. 30 s by default. */
  readonly retryFor?: Duration;
}

/**
 * Keeps runs in PostgreSQL, for any number of instances. Given a URL, it opens a pool of its own on first
 * use. A pool that it is given is never ended.
 */
export function postgresStore(
  urlOrPool: string | PostgresPool,
  options: PostgresStoreOptions = {},
): RunStore {
  const { schema = 'beddel' } = options;
  if (!/^[a-z_][a-z0-9_]{0,62}$/.test(schema)) {
    throw new InvalidInputError(
      `schema must be up to 63 lower-case letters, digits and _, and is ${JSON.stringify(schema)}`,
    );
  }
  const retryFor = parseDuration(options.retryFor ?? 30_000);
  if (retryFor === undefined) {
    throw new InvalidInputError(`retryFor must be a duration such as '30s', and is ${options.retryFor}`);
  }
  const db = new Database(poolSource(urlOrPool), schema, retryFor);
  const committer = new Committer(db);

  return {
    create: (run) => create(db, run),
    claim: (runId, leaseMs) => claim(db, runId, leaseMs),
    commit: (runId, token, change) => committer.commit(runId, token, change),
    cancel: async (runId) => void (await db.all('SELECT beddel.cancel_run($1)', runId)),
    answer: (ticketId, text) => answer(db, ticketId, text),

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

    forget: async ({ owner, chatId }) =>
      void (await db.all('SELECT beddel.forget_chat($1, $2)', owner, chatId)),
    prune: (age, limit) => db.value('SELECT beddel.prune($1, $2) AS value', age, limit),
    count: (key, windowMs) =>
      db.value('SELECT beddel.count_one($1, $2, $3) AS value', key, windowMs, crypto.randomUUID()),
    close: () => db.close(),
  };
}
