import { isRecord } from '@beddel/core-executor/internal';
import type { RunRecord } from '../contract/durable.ts';
import type { Usage } from '../contract/events.ts';
import type { RunStore } from '../contract/store.ts';
import type { Entry, OutcomeEntry } from '../journal/entries.ts';
import { walkJournal } from '../journal/walk.ts';
import { isoTime } from './pages.ts';

const OPEN_STATES = {
  entered: 'started',
  started: 'started',
  asked: 'waiting',
  sleeping: 'sleeping',
} as const;

type TimedEntry = Extract<Entry, { at: number }>;
type Draft = { -readonly [Key in keyof RunRecord]: RunRecord[Key] };

/** A journal as people read it: each call and wait once, in the order of their starts. */
export async function readRecords(store: RunStore, runId: string): Promise<RunRecord[]> {
  const byPath = new Map<string, { start: number; record: RunRecord }>();
  await walkJournal(store, runId, 0, (entry) => {
    if (!('at' in entry) || entry.path === '') return;
    const start = Math.min(byPath.get(entry.path)?.start ?? entry.at, entry.at);
    byPath.set(entry.path, { start, record: recordOf(entry, start) });
  });
  return [...byPath.values()].sort((a, b) => a.start - b.start).map(({ record }) => record);
}

function recordOf(entry: TimedEntry, start: number): RunRecord {
  const record = { path: entry.path, startedAt: isoTime(start) } as Draft;
  if ('moduleId' in entry && entry.moduleId) record.moduleId = entry.moduleId;
  if (entry.type !== 'ok' && entry.type !== 'failed') {
    record.state = OPEN_STATES[entry.type];
    if (entry.type === 'sleeping') record.wakesAt = isoTime(entry.until);
    if (entry.type === 'asked') record.approvalId = entry.approvalId;
    return record;
  }
  const error = errorOf(entry);
  record.state = error ? 'failed' : 'ok';
  record.duration = entry.at + entry.ms - start;
  if (
    entry.type === 'ok' &&
    entry.moduleId?.startsWith('model.') &&
    isRecord(entry.output) &&
    entry.output.usage
  )
    record.usage = entry.output.usage as Usage;
  if (error) record.error = error;
  return record;
}

/** An `approval` step's entry is `ok` whatever the answer was. */
function errorOf(entry: OutcomeEntry): RunRecord['error'] {
  if (entry.type === 'failed') return { code: entry.error.code, message: entry.error.message };
  const answer = entry.moduleId === undefined && isRecord(entry.output) ? entry.output.state : undefined;
  if (answer === undefined || answer === 'approved') return undefined;
  return {
    code: 'APPROVAL_DENIED',
    message: answer === 'refused' ? 'It was refused.' : 'Nobody approved it in time.',
  };
}
