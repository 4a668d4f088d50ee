import type { RunEvent } from 'beddel/client';
import { useMemo } from 'react';
import { useGet, useRole } from '../api.ts';
import { type Row, rowsOf } from './rows.ts';

/** Follows a run's trace until the run has ended. */
export function useTrace(runId: string | undefined): Row[] | undefined {
  const { data } = useGet<RunEvent[]>(useRole(), runId && `/api/traces/${runId}`, { refreshInterval });
  return useMemo(() => data && rowsOf(data), [data]);
}

function refreshInterval(events: RunEvent[] | undefined): number {
  const last = events?.at(-1);
  if (last?.type === 'run.end') return last.outcome === 'waiting' ? 700 : 0;
  return events?.length === 0 ? 0 : 200;
}
