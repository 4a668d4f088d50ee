import type { Approval, Beddel, RunRecord, RunView } from '@beddel/workflow-engine';

export interface RunDetails extends RunView {
  readonly records: readonly RunRecord[];
  /** Those that it still waits for. */
  readonly approvals: readonly Approval[];
}

export async function readRun(app: Beddel, runId: string): Promise<RunDetails> {
  const run = await app.runs.get(runId);
  const records = await app.runs.records(runId);
  const waits = run.status === 'waiting' || run.status === 'in-doubt';
  const asked = new Set(waits ? records.flatMap(({ approvalId }) => approvalId ?? []) : []);
  return { ...run, records, approvals: await openAmong(app, asked) };
}

/** Oldest first. */
async function openAmong(app: Beddel, ids: ReadonlySet<string>): Promise<Approval[]> {
  const found: Approval[] = [];
  let after: string | undefined;
  while (found.length < ids.size) {
    const { approvals, next } = await app.approvals.page({ all: true, limit: 500, after });
    found.push(...approvals.filter(({ id }) => ids.has(id)));
    if (next === undefined) break;
    after = next;
  }
  return found.reverse();
}
