import type { Scheduler } from '../contract/durable.ts';

const INTERVAL = 1000;

/** Looks for due runs once a second, on a timer that keeps no process alive. */
export function timerScheduler(): Scheduler {
  let timer: NodeJS.Timeout | undefined;
  return {
    start(recover: () => Promise<void>): void {
      timer = setInterval(recover, INTERVAL).unref();
    },
    close: () => clearInterval(timer),
  };
}
