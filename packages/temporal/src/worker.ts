export type { WorkerOptions } from './worker/options.ts';
export { runWorker } from './worker/run-worker.ts';
