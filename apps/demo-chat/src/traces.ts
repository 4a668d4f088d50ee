import { type Beddel, type Caller, ModuleError, type RunEvent } from 'beddel';
import { lazyDatabase } from './database.ts';

const MAX_EVENTS = 10_000;

const traces = lazyDatabase(
  'traces.db',
  `PRAGMA synchronous = NORMAL;
   CREATE TABLE IF NOT EXISTS events (id INTEGER PRIMARY KEY, runId TEXT NOT NULL, json TEXT NOT NULL);
   CREATE INDEX IF NOT EXISTS events_by_run ON events (runId);`,
);

const replying: Set<string> = new Set();

/**
 * Keeps the assistant's newest events, which come already redacted. The `trace` option would send them along
 * in the stream instead, but a trace that is stored also outlasts a reload and a wait for the manager.
 */
export function keepEvent(event: RunEvent): void {
  if (event.type === 'run.start' && event.agentId === 'assistant') replying.add(event.runId);
  if (!replying.has(event.runId) || event.type === 'reply.text') return;
  if (event.type === 'run.end') replying.delete(event.runId);

  const insert = traces().prepare('INSERT INTO events (runId, json) VALUES (?, ?)');
  const { lastInsertRowid } = insert.run(event.runId, JSON.stringify(event));
  traces().prepare('DELETE FROM events WHERE id <= ? - ?').run(lastInsertRowid, MAX_EVENTS);
}

export function readEvents(runId: string): RunEvent[] {
  const rows = traces().prepare('SELECT json FROM events WHERE runId = ? ORDER BY id').all(runId);
  return rows.map(({ json }) => JSON.parse(String(json)));
}

export async function forgetDeletedRuns(app: Beddel): Promise<void> {
  for (const row of traces().prepare('SELECT DISTINCT runId FROM events').all()) {
    const runId = String(row.runId);
    if (!(await hasRun(app, runId))) traces().prepare('DELETE FROM events WHERE runId = ?').run(runId);
  }
}

/** Given a caller, someone else's run does not exist. */
export async function hasRun(app: Beddel, runId: string, caller?: Caller): Promise<boolean> {
  try {
    await app.runs.get(runId, caller);
    return true;
  } catch (error) {
    if (ModuleError.isInstance(error) && error.code === 'RUN_NOT_FOUND') return false;
    throw error;
  }
}
