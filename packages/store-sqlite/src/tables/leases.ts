import type { Change, NewRun, Release, StoredRun } from '@beddel/workflow-engine';
import type { Database } from '../file/database.ts';
import { readRun } from './runs.ts';
import { addTurn, enterChat, findChat, isBusy, leaveChat, setReply } from './threads.ts';
import { addTickets, answerTicket, readTicket } from './tickets.ts';

interface HeldRun {
  readonly key: number;
  readonly chat: number | null;
  readonly cancelled: number;
  readonly woken: number;
}

export function create(db: Database, run: NewRun): 'created' | 'exists' | 'busy' {
  const { id, owner, chatId, turn } = run;
  if (db.get('SELECT 1 FROM runs WHERE id = ?', id)) return 'exists';
  const known = chatId === undefined ? undefined : findChat(db, { owner, chatId });
  if (turn && known !== undefined && isBusy(db, known, turn)) return 'busy';

  const chat = chatId === undefined ? null : enterChat(db, { owner, chatId }, known);
  const now = Date.now();
  const key = db.insert(
    `INSERT INTO runs (id, agent_id, owner, chat, turn, definition, status, token, due_at, created_at, updated_at)
     VALUES (?, ?, ?, ?, ?, ?, 'running', 1, ?, ?, ?)`,
    id,
    run.agentId,
    owner,
    chat,
    turn?.position ?? null,
    keepDefinition(db, run.definition),
    now + run.leaseMs,
    now,
    now,
  ) as number;
  append(db, key, 0, [run.start]);
  addTickets(db, key, run.tickets);
  if (turn && chat !== null) addTurn(db, chat, key, turn);
  return 'created';
}

export function claim(db: Database, runId: string, leaseMs: number): StoredRun | undefined {
  const sql = `
    UPDATE runs SET status = 'running', token = token + 1, woken = 0, due_at = :now + :leaseMs, updated_at = :now
    WHERE id = :runId AND due_at <= :now RETURNING key`;
  return db.get(sql, { runId, leaseMs, now: Date.now() }) ? readRun(db, runId) : undefined;
}

export function commit(
  db: Database,
  runId: string,
  token: number,
  change: Change,
): { cancelled: boolean; due: boolean } | undefined {
  const sql =
    "SELECT key, chat, cancelled, woken FROM runs WHERE id = ? AND token = ? AND status = 'running'";
  const run = db.get<HeldRun>(sql, runId, token);
  if (run === undefined) return undefined;

  const { tickets, withdraw, leaseMs } = change;
  append(db, run.key, change.from, change.entries);
  if (tickets) addTickets(db, run.key, tickets);
  if (withdraw) for (const id of withdraw.ids) answerTicket(db, runId, id, withdraw.answer);
  if (leaseMs !== undefined)
    db.run('UPDATE runs SET due_at = ? WHERE key = ?', Date.now() + leaseMs, run.key);
  return {
    cancelled: run.cancelled === 1,
    due: change.release ? release(db, run, change.release) : false,
  };
}

export function cancel(db: Database, runId: string): void {
  db.run('UPDATE runs SET cancelled = 1 WHERE id = ? AND ended_at IS NULL', runId);
  wake(db, runId);
}

export function answer(
  db: Database,
  ticketId: string,
  text: string,
): { answer: string; first: boolean } | undefined {
  const ticket = readTicket(db, ticketId);
  if (ticket === undefined) return undefined;
  if (ticket.answer !== undefined) return { answer: ticket.answer, first: false };
  answerTicket(db, ticket.runId, ticketId, text);
  wake(db, ticket.runId);
  return { answer: text, first: true };
}

function keepDefinition(db: Database, { id, text }: NewRun['definition']): number {
  const kept = db.get<{ key: number }>('SELECT key FROM definitions WHERE id = ?', id);
  return kept?.key ?? (db.insert('INSERT INTO definitions (id, text) VALUES (?, ?)', id, text) as number);
}

function append(db: Database, run: number, from: number, entries: readonly string[]): void {
  let index = from;
  for (const text of entries) {
    db.run('INSERT INTO entries VALUES (? << 28 | ?, ?) ON CONFLICT DO NOTHING', run, index++, text);
  }
}

/** Gives whether the run is due at once. */
function release(
  db: Database,
  { key: run, chat, woken }: HeldRun,
  { status, dueIn, outcome, checkpoint, reply }: Release,
): boolean {
  const ends = status !== 'waiting' && status !== 'in-doubt';
  const wait = ends ? undefined : woken ? 0 : dueIn;
  const now = Date.now();
  db.run(
    'UPDATE runs SET status = ?, outcome = ?, due_at = ?, updated_at = ?, ended_at = ? WHERE key = ?',
    status,
    outcome ?? null,
    wait === undefined ? null : now + wait,
    now,
    ends ? now : null,
    run,
  );
  if (!ends && checkpoint !== undefined) db.run('REPLACE INTO checkpoints VALUES (?, ?)', run, checkpoint);
  if (chat !== null && reply !== undefined) setReply(db, chat, run, reply);
  if (chat !== null && ends) leaveChat(db, chat, now);
  return wait !== undefined && wait <= 0;
}

/** A run that is held keeps its lease, and learns of this when it is released. */
function wake(db: Database, runId: string): void {
  const sql = `
    UPDATE runs SET woken = 1, due_at = iif(status = 'running' OR due_at < :now, due_at, :now)
    WHERE id = :runId AND ended_at IS NULL`;
  db.run(sql, { runId, now: Date.now() });
}
