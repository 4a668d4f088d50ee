import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Beddel } from '@beddel/workflow-engine';
import { NativeConnection, Worker } from '@temporalio/worker';
import { temporalFailure } from '../client/failure.ts';
import { Waker } from '../client/waker.ts';
import { activitiesOf, HEARTBEAT } from './activities.ts';
import { resolveOptions, type WorkerOptions, type WorkerSettings } from './options.ts';
import { installRuntime } from './runtime.ts';

/** How often a worker makes sure that Temporal still has the recovery workflow. */
const REMIND_EVERY = 60_000;

/**
 * Runs the app's journaled runs as Temporal hands them over, until `signal` aborts. Then each run stops at
 * its next entry and goes to another worker. However it ends, the app is closed.
 */
export async function runWorker(app: Beddel, options: WorkerOptions): Promise<void> {
  let connection: NativeConnection | undefined;
  try {
    const settings = resolveOptions(app, options);
    // A worker that cannot reach its store should fail now, and not with each run.
    await app.runs.list({ limit: 1 });
    installRuntime(settings.logger);
    connection = await NativeConnection.connect(settings.temporal.connection).catch((error: unknown) => {
      throw temporalFailure(settings.temporal, error);
    });
    await withRecovery(settings, async () =>
      work(await createWorker(app, connection as NativeConnection, settings), app, options),
    );
  } finally {
    await Promise.all([app.close(), connection?.close()]);
  }
}

function createWorker(app: Beddel, connection: NativeConnection, settings: WorkerSettings): Promise<Worker> {
  const { namespace, taskQueue } = settings.temporal;
  return Worker.create({
    connection,
    namespace,
    taskQueue,
    workflowsPath: fileURLToPath(new URL('./workflows.js', import.meta.url)),
    activities: activitiesOf(app, settings),
    maxConcurrentActivityTaskExecutions: settings.slots,
    maxHeartbeatThrottleInterval: HEARTBEAT,
    // Histories are short and cheap to replay, so no workflow waits long for the worker that had it last.
    stickyQueueScheduleToStartTimeout: '2s',
    maxCachedWorkflows: 1000,
  });
}

async function withRecovery({ temporal, logger }: WorkerSettings, use: () => Promise<void>): Promise<void> {
  const waker = new Waker(temporal);
  const remind = (): unknown =>
    waker.wakeRecovery().catch((error: unknown) => logger.warn('beddel: recovery could not be woken', error));
  const timer = setInterval(remind, REMIND_EVERY);
  try {
    await waker.wakeRecovery();
    await use();
  } finally {
    clearInterval(timer);
    await waker.close();
  }
}

async function work(worker: Worker, app: Beddel, { signal, onReady }: WorkerOptions): Promise<void> {
  const running = worker.run();
  if (!signal?.aborted) {
    onReady?.();
    await Promise.race([running, ...(signal ? [once(signal, 'abort')] : [])]);
  }
  if (worker.getState() === 'RUNNING') worker.shutdown();
  // Temporal waits for the activities, and they end because closing the app halts their runs.
  await Promise.all([running, app.close()]);
}
