import type { Approval, RunStore, RunView } from '@beddel/workflow-engine';
import { oldestApprovals } from '@beddel/workflow-engine/internal';
import type { OpenApp } from './with-app.ts';

export interface RunStanding extends RunView {
  /** Those that it still waits for, oldest first. */
  readonly approvals: readonly Approval[];
  /** How many more of them there are. */
  readonly more: number;
  /** When it wakes from a sleep. */
  readonly wakesAt: string | undefined;
}

/** How many waits a command names of a run that it has gone on with: a page of a list. */
export const FIRST_WAITS = 50;
/** An approval's expiry may have been set by another machine's clock. */
const CLOCK_SKEW = 5000;

export function waits({ status }: RunView): boolean {
  return status === 'waiting' || status === 'in-doubt';
}

/** Reads none of the run's journal, and only its first approvals. */
export async function readStanding({ app, options }: OpenApp, runId: string): Promise<RunStanding> {
  const run = await app.runs.get(runId);
  const store = options.store ?? options.defaultStore;
  if (!store || !waits(run)) return { ...run, approvals: [], more: 0, wakesAt: undefined };
  const { approvals, more, firstExpiry } = await oldestApprovals(store, runId, FIRST_WAITS);
  return { ...run, approvals, more, wakesAt: await wakeOf(store, runId, firstExpiry) };
}

/** When the run is next due, unless that is now, or is only the expiry of an approval. */
async function wakeOf(store: RunStore, runId: string, firstExpiry: number): Promise<string | undefined> {
  const { dueIn = 0 } = (await store.run(runId)) ?? {};
  const dueAt = Date.now() + dueIn;
  return dueIn > 0 && dueAt + CLOCK_SKEW < firstExpiry ? new Date(dueAt).toISOString() : undefined;
}
