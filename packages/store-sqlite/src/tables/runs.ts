import type { Page, RunStatus, RunsQuery, StoredRun } from '@beddel/workflow-engine';
import { pagingOf, RUN_STATUSES } from '@beddel/workflow-engine/internal';
import type { Database } from '../file/database.ts';

interface RunRow {
  readonly key: number;
  readonly id: string;
  readonly agent_id: string;
  readonly owner: string;
  readonly chat_id: string | null;
  readonly turn: number | null;
  readonly definition_id: string;
  readonly status: RunStatus;
  readonly token: number;
  readonly due_at: number | null;
  readonly cancelled: number;
  readonly outcome: string | null;
  readonly created_at: number;
  readonly updated_at: number;
}

const RUNS = `
  SELECT key, id, agent_id, owner, turn, status, token, due_at, cancelled, created_at, updated_at,
    iif(:brief, NULL, outcome) AS outcome,
    (SELECT id FROM chats WHERE key = runs.chat) AS chat_id,
    (SELECT id FROM definitions WHERE key = runs.definition) AS definition_id
  FROM runs`;

/** Takes the newest of each status from an index, and then the newest of those. */
function newestRuns(condition: string): string {
  return `${RUNS} WHERE key IN (
    SELECT newest.key FROM json_each(:statuses) AS wanted CROSS JOIN runs AS newest
    WHERE newest.key IN (
      SELECT key FROM runs WHERE ${condition} AND status = wanted.value AND key < :below ORDER BY key DESC LIMIT +:limit)
  ) ORDER BY key DESC LIMIT +:limit`;
}

const BY_ID = `${RUNS} WHERE id = :runId`;
const BY_STATUS: string = newestRuns('TRUE');
const BY_CHAT: string = newestRuns('chat = (SELECT key FROM chats WHERE owner = :owner AND id = :chatId)');

export function readRun(db: Database, runId: string, brief: boolean = false): StoredRun | undefined {
  const row = db.get<RunRow>(BY_ID, { runId, brief: brief ? 1 : 0 });
  return row && showRun(row);
}

export function listRuns(db: Database, query: RunsQuery): Page<StoredRun> {
  const { chat } = query;
  const statuses = JSON.stringify(query.statuses ?? RUN_STATUSES);
  const { below, limit, pageOf } = pagingOf(query);
  const brief = query.brief ? 1 : 0;
  const rows = chat
    ? db.all<RunRow>(BY_CHAT, { statuses, below, limit, brief, owner: chat.owner, chatId: chat.chatId })
    : db.all<RunRow>(BY_STATUS, { statuses, below, limit, brief });
  return pageOf(rows, showRun);
}

export function listDue(db: Database, limit: number): string[] {
  return db
    .all<{ id: string }>('SELECT id FROM runs WHERE due_at <= ? ORDER BY due_at LIMIT +?', Date.now(), limit)
    .map(({ id }) => id);
}

export function readEntries(db: Database, runId: string, from: number, limit: number = -1): string[] {
  const sql = `
    SELECT text FROM runs CROSS JOIN entries
    WHERE id = ? AND entries.key >= (runs.key << 28 | ?) AND entries.key < (runs.key + 1) << 28
    ORDER BY entries.key LIMIT +?`;
  return db.all<{ text: string }>(sql, runId, from, limit).map(({ text }) => text);
}

export function readCheckpoint(db: Database, runId: string): string | undefined {
  const sql = 'SELECT text FROM checkpoints WHERE run = (SELECT key FROM runs WHERE id = ?)';
  return db.get<{ text: string }>(sql, runId)?.text;
}

export function readDefinition(db: Database, id: string): string | undefined {
  return db.get<{ text: string }>('SELECT text FROM definitions WHERE id = ?', id)?.text;
}

function showRun(row: RunRow): StoredRun {
  return {
    id: row.id,
    agentId: row.agent_id,
    owner: row.owner,
    chatId: row.chat_id ?? undefined,
    turn: row.turn ?? undefined,
    definitionId: row.definition_id,
    status: row.status,
    token: row.token,
    dueIn: row.due_at === null ? undefined : row.due_at - Date.now(),
    cancelled: row.cancelled === 1,
    outcome: row.outcome ?? undefined,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}
