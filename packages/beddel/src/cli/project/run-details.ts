import type { Approval, Beddel, RunRecord, RunView } from '@beddel/workflow-engine';

export interface RunDetails extends RunView {
  readonly records: readonly RunRecord[];
  /** Those that it still waits for, oldest first. */
  readonly approvals: readonly Approval[];
}

export async function readRun(app: Beddel, runId: string): Promise<RunDetails> {
  const run = await app.runs.get(runId);
  const records = await app.runs.records(runId);
  const waits = run.status === 'waiting' || run.status === 'in-doubt';
  const approvals = waits ? (await app.approvals.list({ all: true, runId })).reverse() : [];
  return { ...run, records, approvals };
}
