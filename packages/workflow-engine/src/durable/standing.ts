import type { RunStatus, RunStore, StoredRun } from '../contract/store.ts';
import type { Outcome } from '../journal/entries.ts';
import { StoredVault } from '../journal/stored-vault.ts';
import type { Success } from '../stream/ending.ts';
import { decode } from '../values/codec.ts';
import { decodeError } from '../values/stored-error.ts';

/** Where a run stands when nothing more happens in it for now. */
export type Standing =
  | { readonly status: 'done'; readonly success: Success }
  | { readonly status: 'failed' | 'cancelled'; readonly error: unknown }
  /** `halted`: it waits for nothing, and was let go. `due`: it can go on at once. */
  | { readonly status: 'waiting' | 'in-doubt'; readonly due: boolean; readonly halted: boolean }
  /** This process could not go on with it. It stays in the store, to be continued. */
  | { readonly status: 'interrupted'; readonly error: unknown };

export const UNFINISHED: readonly RunStatus[] = ['running', 'waiting', 'in-doubt'];

export function hasEnded({ status }: { readonly status: Standing['status'] | RunStatus }): boolean {
  return status === 'done' || status === 'failed' || status === 'cancelled';
}

export function isDue({ dueIn }: StoredRun): boolean {
  return dueIn !== undefined && dueIn <= 0;
}

/** Undefined while some process holds the run. */
export function standingOf(run: StoredRun, store: RunStore): Standing | undefined {
  const { status } = run;
  if (status === 'running') return undefined;
  if (status === 'waiting' || status === 'in-doubt') return { status, due: isDue(run), halted: false };
  const outcome: Outcome = JSON.parse(run.outcome as string);
  if ('error' in outcome)
    return { status: status === 'cancelled' ? status : 'failed', error: decodeError(outcome.error) };
  return {
    status: 'done',
    success: {
      ...outcome,
      result: decode(outcome.result),
      vault: outcome.sealed && StoredVault.of(store, run),
    },
  };
}
