import { AsyncLocalStorage } from 'node:async_hooks';
import type { Scheduler } from '../contract/durable.ts';

const INTERVAL = 1000;

/** Looks for due runs once a second, on a timer that keeps no process alive. */
export function timerScheduler(): Scheduler {
  // The store is first used within some request, whose cookies and headers no recovered run may inherit.
  const outsideRequests = AsyncLocalStorage.snapshot();
  let timer: NodeJS.Timeout | undefined;
  return {
    start(recover: () => Promise<void>): void {
      timer = outsideRequests(() => setInterval(recover, INTERVAL).unref());
    },
    close: () => clearInterval(timer),
  };
}
