import type { Beddel } from '@beddel/workflow-engine';
import { createBeddel } from '../../app.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { importFromApp } from '../project/app-package.ts';
import { loadConfig } from '../project/config.ts';
import { onInterrupt } from '../project/interruption.ts';

interface WorkerEntry {
  runWorker(app: Beddel, options: object): Promise<void>;
}

export async function worker(args: Arguments): Promise<number> {
  const { runWorker } = await importFromApp<WorkerEntry>('worker', '@beddel/temporal', '/worker');
  const options = await loadConfig(args);
  // With a default store of its own, it would find none of the runs that it is handed.
  if (!options.store) {
    const help = 'set `store: postgresStore(url)` in the config that both of them use';
    throw new UsageError('a worker needs the store that the web instances have', help);
  }

  const stop = new AbortController();
  onInterrupt(() => {
    console.error('Stopping once the running calls have ended. Press Ctrl-C again to exit at once.');
    stop.abort();
  });
  // What the config says of a web host's requests does not hold here.
  await runWorker(createBeddel({ ...options, maxDuration: undefined, waitUntil: undefined }), {
    scheduler: options.scheduler,
    logger: options.logger,
    slots: args.has('slots') ? Number(args.value('slots')) : undefined,
    recoverEvery: args.value('recover-every'),
    signal: stop.signal,
    onReady: () => console.error('Ready for runs.'),
  });
  return EXIT.ok;
}
