import type { ChatKey } from '@beddel/workflow-engine';
import type { Database } from '../file/database.ts';

interface Keyed {
  readonly key: number;
}

export function forget(db: Database, { owner, chatId }: ChatKey): void {
  const chat = db.get<Keyed>('SELECT key FROM chats WHERE owner = ? AND id = ?', owner, chatId);
  if (chat) deleteChat(db, chat.key);
}

export function prune(db: Database, age: number, limit: number): number {
  const now = Date.now();
  let deleted = pruneRunsWithoutTurn(db, now - age, limit);
  for (const chat of db.all<Keyed>('SELECT key FROM chats WHERE ended_at < ? LIMIT +?', now - age, limit)) {
    if (deleted >= limit) break;
    deleted += deleteChat(db, chat.key);
  }
  db.run('DELETE FROM definitions WHERE NOT EXISTS (SELECT 1 FROM runs WHERE definition = definitions.key)');
  db.run('DELETE FROM counts WHERE reset_at <= ?', now);
  return deleted;
}

function pruneRunsWithoutTurn(db: Database, endedBefore: number, limit: number): number {
  const sql = 'SELECT key, chat FROM runs WHERE ended_at < ? AND turn IS NULL LIMIT +?';
  const runs = db.all<Keyed & { chat: number | null }>(sql, endedBefore, limit);
  for (const { key, chat } of runs) {
    deleteRun(db, key);
    db.run('DELETE FROM chats WHERE key = :chat AND NOT EXISTS (SELECT 1 FROM runs WHERE chat = :chat)', {
      chat,
    });
  }
  return runs.length;
}

/** Gives how many runs it had. */
function deleteChat(db: Database, chat: number): number {
  const runs = db.all<Keyed>('SELECT key FROM runs WHERE chat = ?', chat);
  for (const { key } of runs) deleteRun(db, key);
  db.run('DELETE FROM turns WHERE chat = ?', chat);
  db.run('DELETE FROM chats WHERE key = ?', chat);
  db.run('UPDATE upkeep SET needs_scrub = 1');
  return runs.length;
}

function deleteRun(db: Database, run: number): void {
  db.run('DELETE FROM entries WHERE key >= :run << 28 AND key < (:run + 1) << 28', { run });
  db.run('DELETE FROM listings WHERE ticket IN (SELECT key FROM tickets WHERE run = ?)', run);
  db.run('DELETE FROM tickets WHERE run = ?', run);
  db.run('DELETE FROM runs WHERE key = ?', run);
}
