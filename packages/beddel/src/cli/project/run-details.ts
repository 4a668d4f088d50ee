import type { Beddel, RunRecord } from '@beddel/workflow-engine';
import { type RunStanding, type RunWithApprovals, readWithApprovals } from './run-standing.ts';

export interface RunDetails extends RunWithApprovals {
  readonly records: readonly RunRecord[];
}

/** Reads the run's whole journal. */
export async function readRun(app: Beddel, runId: string): Promise<RunDetails> {
  const { approvals, ...run } = await readWithApprovals(app, runId);
  return { ...run, records: await app.runs.records(runId), approvals };
}

export function standingOf(run: RunDetails): RunStanding {
  const [wakesAt] = run.records.flatMap((record) => record.wakesAt ?? []).sort();
  return { ...run, wakesAt };
}
