import type { Caller } from '../contract/durable.ts';
import type { RunsQuery, StoredRun } from '../contract/store.ts';
import { isStorableId, ownerOf } from '../values/owner.ts';
import { runNotFound } from './follow.ts';
import type { Runner } from './runner.ts';

/** For a reader that has no use for a run's outcome, which can be large. */
export const BRIEF: Pick<RunsQuery, 'brief'> = { brief: true };

/** A caller that names an identity finds only that identity's runs. */
export async function findRun(
  runner: Runner,
  runId: string,
  caller: Caller = {},
  query?: typeof BRIEF,
): Promise<StoredRun> {
  const run = isStorableId(runId) ? await runner.storeIfAny?.run(runId, query) : undefined;
  if (!run || ('identity' in caller && run.owner !== ownerOf(caller.identity)))
    throw runNotFound(String(runId));
  return run;
}
