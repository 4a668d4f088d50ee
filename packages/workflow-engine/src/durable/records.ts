import { isRecord } from '@beddel/core-executor/internal';
import type { RunRecord } from '../contract/durable.ts';
import type { Usage } from '../contract/events.ts';
import type { Entry, OutcomeEntry } from '../journal/entries.ts';
import { isoTime } from './pages.ts';

const OPEN_STATES = {
  entered: 'started',
  started: 'started',
  asked: 'waiting',
  sleeping: 'sleeping',
} as const;

/** A journal as people read it: each call and wait once, in the order of their starts. */
export function recordsOf(entries: readonly Entry[]): RunRecord[] {
  const byPath = new Map<string, { at: number; record: RunRecord }>();
  for (const entry of entries) {
    if (!('at' in entry)) continue;
    const at = Math.min(byPath.get(entry.path)?.at ?? entry.at, entry.at);
    const moduleId = 'moduleId' in entry ? entry.moduleId : undefined;
    const base = { path: entry.path, startedAt: isoTime(at), ...(moduleId && { moduleId }) };
    if (entry.type !== 'ok' && entry.type !== 'failed') {
      const record = {
        ...base,
        state: OPEN_STATES[entry.type],
        ...(entry.type === 'sleeping' && { wakesAt: isoTime(entry.until) }),
        ...(entry.type === 'asked' && { approvalId: entry.approvalId }),
      };
      byPath.set(entry.path, { at, record });
      continue;
    }
    const usage =
      entry.type === 'ok' && moduleId?.startsWith('model.') && isRecord(entry.output)
        ? (entry.output.usage as Usage)
        : undefined;
    const error = errorOf(entry);
    const duration = entry.at + entry.ms - at;
    byPath.set(entry.path, {
      at,
      record: {
        ...base,
        state: error ? 'failed' : 'ok',
        duration,
        ...(usage && { usage }),
        ...(error && { error }),
      },
    });
  }
  byPath.delete('');
  return [...byPath.values()].sort((a, b) => a.at - b.at).map(({ record }) => record);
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
