import type { ChatKey, Page, RunStore, Thread, Turn } from '@beddel/workflow-engine';
import { pagingOf } from '@beddel/workflow-engine/internal';
import type { Database } from '../server/database.ts';

type TurnRow = Omit<Turn, 'reply'> & { readonly reply: string | null };

const TURNS = `
  SELECT position, prompt_id AS "promptId", prompt, reply FROM beddel.turns
  WHERE chat = (SELECT key FROM beddel.chats WHERE owner_digest = beddel.digest($1) AND id = $2)`;

const BY_PROMPT = `${TURNS} AND prompt_id = $3 ORDER BY position DESC LIMIT 1`;
const BEFORE = `${TURNS} AND position < $3::bigint ORDER BY position DESC LIMIT $4`;

export async function readTurns(
  db: Database,
  { owner, chatId }: ChatKey,
  query: Parameters<RunStore['turns']>[1],
): Promise<Turn[]> {
  const rows: TurnRow[] = await ('promptId' in query
    ? db.all<TurnRow>(BY_PROMPT, owner, chatId, query.promptId)
    : db.all<TurnRow>(BEFORE, owner, chatId, query.before ?? Number.MAX_SAFE_INTEGER, query.last));
  return rows.reverse().map((row) => ({ ...row, reply: row.reply ?? undefined }));
}

export async function listThreads(
  db: Database,
  query: Parameters<RunStore['threads']>[0],
): Promise<Page<Thread>> {
  const sql = `
    SELECT latest AS key, chat.id, agent_id AS "agentId", title, created_at AS "updatedAt"
    FROM (
      SELECT * FROM beddel.chats WHERE owner_digest = beddel.digest($1) AND latest < $2 ORDER BY latest DESC LIMIT $3
    ) AS chat JOIN beddel.runs ON runs.key = latest ORDER BY latest DESC`;
  const { below, limit, pageOf } = pagingOf(query);
  const rows = await db.all<Thread & { key: number }>(sql, query.owner, below, limit);
  return pageOf(rows, ({ key, ...thread }) => thread);
}
