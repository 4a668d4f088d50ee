import type { ChatKey, NewTurn, Page, RunStore, Thread, Turn } from '@beddel/workflow-engine';
import { pagingOf } from '@beddel/workflow-engine/internal';
import type { Database } from '../file/database.ts';

type TurnRow = Omit<Turn, 'reply'> & { readonly reply: string | null };

const TURNS = `
  SELECT position, prompt_id AS promptId, prompt, reply FROM turns
  WHERE chat = (SELECT key FROM chats WHERE owner = ? AND id = ?)`;

const BY_PROMPT = `${TURNS} AND prompt_id = ? ORDER BY position DESC LIMIT 1`;
const BEFORE = `${TURNS} AND position < ? ORDER BY position DESC LIMIT +?`;

export function findChat(db: Database, { owner, chatId }: ChatKey): number | undefined {
  return db.get<{ key: number }>('SELECT key FROM chats WHERE owner = ? AND id = ?', owner, chatId)?.key;
}

export function isBusy(db: Database, chat: number, turn: NewTurn): boolean {
  return (
    db.get("SELECT 1 FROM runs WHERE chat = ? AND status = 'running'", chat) !== undefined ||
    (!turn.replaces &&
      db.get('SELECT 1 FROM turns WHERE chat = ? AND position >= ?', chat, turn.position) !== undefined)
  );
}

/** Notes that a chat has a run that has not ended, and gives the chat's key. */
export function enterChat(db: Database, { owner, chatId }: ChatKey, known: number | undefined): number {
  if (known === undefined)
    return db.insert('INSERT INTO chats (owner, id) VALUES (?, ?)', owner, chatId) as number;
  db.run('UPDATE chats SET ended_at = NULL WHERE key = ?', known);
  return known;
}

/** A chat starts to age when the last of its runs ends. */
export function leaveChat(db: Database, chat: number, now: number): void {
  // `in-doubt`, `running` and `waiting` sort after the statuses that end a run. For a list, SQLite would make a table.
  const sql = `
    UPDATE chats SET ended_at = ? WHERE key = ?
    AND NOT EXISTS (SELECT 1 FROM runs WHERE chat = chats.key AND status >= 'in-doubt')`;
  db.run(sql, now, chat);
}

export function addTurn(db: Database, chat: number, run: number, turn: NewTurn): void {
  if (turn.replaces) db.run('DELETE FROM turns WHERE chat = ? AND position >= ?', chat, turn.position);
  const sql = `
    UPDATE chats SET latest = ?, title = iif(EXISTS (SELECT 1 FROM turns WHERE chat = chats.key), title, ?)
    WHERE key = ?`;
  db.run(sql, run, turn.title, chat);
  db.run(
    'INSERT INTO turns VALUES (?, ?, ?, ?, ?, NULL)',
    run,
    chat,
    turn.position,
    turn.promptId,
    turn.prompt,
  );
}

export function setReply(db: Database, chat: number, run: number, reply: string | null): void {
  if (reply !== null) {
    db.run('UPDATE turns SET reply = ? WHERE run = ?', reply, run);
    return;
  }
  db.run('DELETE FROM turns WHERE run = ?', run);
  const sql = `
    UPDATE chats SET (latest, title) = (SELECT run, title FROM turns WHERE chat = :chat ORDER BY position DESC LIMIT 1)
    WHERE key = :chat`;
  db.run(sql, { chat });
}

export function readTurns(
  db: Database,
  { owner, chatId }: ChatKey,
  query: Parameters<RunStore['turns']>[1],
): Turn[] {
  const rows: TurnRow[] =
    'promptId' in query
      ? db.all(BY_PROMPT, owner, chatId, query.promptId)
      : db.all(BEFORE, owner, chatId, query.before ?? Number.MAX_SAFE_INTEGER, query.last ?? -1);
  // Spreading the driver's rows, which have no prototype, takes as long as reading them.
  return rows.reverse().map(({ position, promptId, prompt, reply }) => ({
    position,
    promptId,
    prompt,
    reply: reply ?? undefined,
  }));
}

export function listThreads(db: Database, query: Parameters<RunStore['threads']>[0]): Page<Thread> {
  const sql = `
    SELECT latest AS key, chats.id, agent_id AS agentId, title, created_at AS updatedAt
    FROM chats CROSS JOIN runs ON runs.key = latest
    WHERE chats.owner = ? AND latest < ? ORDER BY latest DESC LIMIT +?`;
  const { below, limit, pageOf } = pagingOf(query);
  const rows = db.all<Thread & { key: number }>(sql, query.owner, below, limit);
  return pageOf(rows, ({ id, agentId, title, updatedAt }) => ({ id, agentId, title, updatedAt }));
}
