import type { Approval, Beddel, RunView } from '@beddel/workflow-engine';
import type { OpenApp } from './with-app.ts';

export interface RunWithApprovals extends RunView {
  /** Those that it still waits for, oldest first. */
  readonly approvals: readonly Approval[];
}

export interface RunStanding extends RunWithApprovals {
  /** When it wakes from a sleep. */
  readonly wakesAt: string | undefined;
}

/** An approval's expiry may have been set by another machine's clock. */
const CLOCK_SKEW = 5000;

export async function readWithApprovals(app: Beddel, runId: string): Promise<RunWithApprovals> {
  const run = await app.runs.get(runId);
  const approvals = waits(run) ? await app.approvals.list({ all: true, runId }) : [];
  return { ...run, approvals: approvals.reverse() };
}

/** Reads none of the run's journal. */
export async function readStanding(open: OpenApp, runId: string): Promise<RunStanding> {
  const run = await readWithApprovals(open.app, runId);
  return { ...run, wakesAt: waits(run) ? await wakeOf(open, run) : undefined };
}

function waits({ status }: RunView): boolean {
  return status === 'waiting' || status === 'in-doubt';
}

/** When the run is next due, unless that is now, or is only the expiry of an approval. */
async function wakeOf(
  { options }: OpenApp,
  { id, approvals }: RunWithApprovals,
): Promise<string | undefined> {
  const { dueIn = 0 } = (await (options.store ?? options.defaultStore)?.run(id)) ?? {};
  const dueAt = Date.now() + dueIn;
  const sleeps = dueIn > 0 && approvals.every(({ expiresAt }) => dueAt + CLOCK_SKEW < Date.parse(expiresAt));
  return sleeps ? new Date(dueAt).toISOString() : undefined;
}
