import { type Logger, ModuleError } from '@beddel/core-executor';
import type { Beddel, RunProgress } from '@beddel/workflow-engine';
import { ApplicationFailure, Context } from '@temporalio/activity';
import type { Activities } from '../protocol.ts';
import type { WorkerSettings } from './options.ts';

/** In milliseconds, and well within the workflows' `heartbeatTimeout`. */
export const HEARTBEAT = 3000;

export function activitiesOf(app: Beddel, { recoverEvery, logger }: WorkerSettings): Activities {
  return {
    advance: (runId) => attend(`run ${runId} could not be continued`, logger, () => app.runs.advance(runId)),
    // It queues with the runs, so a backlog is not dispatched over and over while it waits for slots.
    recover: () =>
      attend('recovery failed', logger, async () => {
        await app.recover();
        return { ended: false, dueIn: recoverEvery };
      }),
  };
}

/** Shows Temporal that this worker lives. A failure may quote a user's data, so only the log gets it. */
async function attend(
  failure: string,
  logger: Logger,
  work: () => Promise<RunProgress>,
): Promise<RunProgress> {
  const activity = Context.current();
  const timer = setInterval(() => activity.heartbeat(), HEARTBEAT);
  try {
    return await work();
  } catch (error) {
    const stopping = ModuleError.isInstance(error) && error.code === 'CLOSED';
    if (!stopping) logger.error(`beddel: ${failure}, and will be tried again`, error);
    throw Object.assign(ApplicationFailure.retryable("The cause is in the worker's log."), { stack: '' });
  } finally {
    clearInterval(timer);
  }
}
