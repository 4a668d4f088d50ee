import type { Approval, Beddel, RunRecord, RunView } from '@beddel/workflow-engine';
import { type RunStanding, waits } from './run-standing.ts';

export interface RunDetails extends RunView {
  readonly records: readonly RunRecord[];
  /** Those that it still waits for, oldest first. */
  readonly approvals: readonly Approval[];
}

/** Reads the run's whole journal. */
export async function readRun(app: Beddel, runId: string): Promise<RunDetails> {
  const run = await app.runs.get(runId);
  const approvals = waits(run) ? await app.approvals.list({ all: true, runId }) : [];
  return { ...run, records: await app.runs.records(runId), approvals: approvals.reverse() };
}

export function standingOf(run: RunDetails): RunStanding {
  const [wakesAt] = run.records.flatMap((record) => record.wakesAt ?? []).sort();
  return { ...run, more: 0, wakesAt };
}
