import type { NewRun, Page, RunsQuery, StoredRun } from '@beddel/workflow-engine';
import { pagingOf, RUN_STATUSES } from '@beddel/workflow-engine/internal';
import type { Database } from '../server/database.ts';

type Created = 'created' | 'exists' | 'busy';
type RunRow = {
  readonly [K in keyof StoredRun]: undefined extends StoredRun[K] ? StoredRun[K] | null : StoredRun[K];
} & {
  readonly key: number;
};

const SELECT_BRIEF_RUN = `
  SELECT key, id, agent_id AS "agentId", owner, turn, status, token, cancelled,
    created_at AS "createdAt", updated_at AS "updatedAt", due_at - beddel.now_ms() AS "dueIn",
    (SELECT id FROM beddel.chats WHERE key = run.chat) AS "chatId",
    (SELECT id FROM beddel.definitions WHERE key = run.definition) AS "definitionId"`;
const SELECT_RUN = `${SELECT_BRIEF_RUN}, outcome`;

/**
 * Takes the newest of each status from an index, and then the newest of those. With `=` for `BETWEEN`, the
 * planner would be free to walk all runs by key instead.
 */
function newestRuns(condition: string): string {
  return `${SELECT_BRIEF_RUN}, CASE WHEN NOT $4 THEN outcome END AS outcome
    FROM unnest($1::text[]) AS wanted, LATERAL (
      SELECT * FROM beddel.runs WHERE ${condition} AND status BETWEEN wanted AND wanted AND key < $2
      ORDER BY status DESC, key DESC LIMIT $3
    ) AS run ORDER BY key DESC LIMIT $3`;
}

const BY_STATUS: string = newestRuns('true');
const BY_CHAT: string = newestRuns(
  'chat = (SELECT key FROM beddel.chats WHERE owner_digest = beddel.digest($5) AND id = $6)',
);

export async function create(db: Database, run: NewRun): Promise<Created> {
  const sql = 'SELECT beddel.create_run($1, $2) AS value';
  const receipt = crypto.randomUUID();
  // A definition can be long, and the server nearly always has it.
  const brief = { ...run, definition: { id: run.definition.id } };
  const created = await db.value<Created | undefined>(sql, JSON.stringify(brief), receipt);
  return created ?? db.value(sql, JSON.stringify(run), receipt);
}

export async function claim(db: Database, runId: string, leaseMs: number): Promise<StoredRun | undefined> {
  const sql = `${SELECT_RUN} FROM beddel.claim_run($1, $2, $3) AS run`;
  const [row] = await db.all<RunRow>(sql, runId, leaseMs, crypto.randomUUID());
  return row && showRun(row);
}

export async function readRun(
  db: Database,
  runId: string,
  brief: boolean = false,
): Promise<StoredRun | undefined> {
  const sql = `${brief ? SELECT_BRIEF_RUN : SELECT_RUN} FROM beddel.runs AS run WHERE id = $1`;
  const [row] = await db.all<RunRow>(sql, runId);
  return row && showRun(row);
}

export async function listRuns(db: Database, query: RunsQuery): Promise<Page<StoredRun>> {
  const { chat, brief = false } = query;
  const statuses = [...new Set(query.statuses ?? RUN_STATUSES)];
  const { below, limit, pageOf } = pagingOf(query);
  const rows = chat
    ? db.all<RunRow>(BY_CHAT, statuses, below, limit, brief, chat.owner, chat.chatId)
    : db.all<RunRow>(BY_STATUS, statuses, below, limit, brief);
  return pageOf(await rows, showRun);
}

export async function listDue(db: Database, limit: number): Promise<string[]> {
  const sql = 'SELECT id FROM beddel.runs WHERE due_at <= beddel.now_ms() ORDER BY due_at LIMIT $1';
  return (await db.all<{ id: string }>(sql, limit)).map(({ id }) => id);
}

export async function readEntries(
  db: Database,
  runId: string,
  from: number,
  limit?: number,
): Promise<string[]> {
  const sql = `
    SELECT text FROM beddel.entries
    WHERE run = (SELECT key FROM beddel.runs WHERE id = $1) AND index >= $2 ORDER BY index LIMIT $3`;
  return (await db.all<{ text: string }>(sql, runId, from, limit)).map(({ text }) => text);
}

export function readCheckpoint(db: Database, runId: string): Promise<string | undefined> {
  const sql =
    'SELECT text AS value FROM beddel.checkpoints WHERE run = (SELECT key FROM beddel.runs WHERE id = $1)';
  return db.value(sql, runId);
}

export function readDefinition(db: Database, id: string): Promise<string | undefined> {
  return db.value('SELECT text AS value FROM beddel.definitions WHERE id = $1', id);
}

function showRun({ key, chatId, turn, dueIn, outcome, ...run }: RunRow): StoredRun {
  return {
    ...run,
    chatId: chatId ?? undefined,
    turn: turn ?? undefined,
    dueIn: dueIn ?? undefined,
    outcome: outcome ?? undefined,
  };
}
