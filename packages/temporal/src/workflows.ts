// Runs in Temporal's sandbox. Histories are replayed against this file, so a change to the order of its
// activities and timers needs `patched()`.
import type { RunProgress } from '@beddel/workflow-engine';
import {
  condition,
  continueAsNew,
  defineSignal,
  proxyActivities,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';
import { type Activities, WAKE } from './protocol.ts';

/** Past this many events, a workflow starts afresh. */
const LONGEST_HISTORY = 200;

// A needless retry is harmless, since it finds the run leased and gives the time that the lease has left.
const { advance, recover }: Activities = proxyActivities<Activities>({
  heartbeatTimeout: '10s',
  startToCloseTimeout: '1 day',
  retry: { initialInterval: '1s', maximumInterval: '10s' },
});

export async function beddelRun(runId: string): Promise<void> {
  if (await tend(() => advance(runId))) await continueAsNew(runId);
}

export async function beddelRecovery(): Promise<void> {
  if (await tend(recover)) await continueAsNew();
}

/**
 * Does `work` at once, and again when it is due or woken. Gives whether a fresh workflow has to go on.
 *
 * No wake-up is lost. One that comes during the work repeats it; Temporal lets no workflow end past a
 * signal that it has not seen; and one that comes after the end starts a new workflow.
 */
async function tend(work: () => Promise<RunProgress>): Promise<boolean> {
  let woken = false;
  setHandler(defineSignal(WAKE), () => {
    woken = true;
  });
  while (workflowInfo().historyLength < LONGEST_HISTORY) {
    woken = false;
    const { ended, dueIn } = await work();
    if (woken) continue;
    if (ended || dueIn === undefined) return false;
    if (dueIn > 0) await condition(() => woken, Math.ceil(dueIn));
  }
  return true;
}
