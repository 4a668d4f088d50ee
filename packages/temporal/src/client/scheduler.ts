import type { Scheduler } from '@beddel/workflow-engine';
import { resolveSettings, type Settings, type TemporalOptions } from './settings.ts';
import { Waker } from './waker.ts';

export interface TemporalScheduler extends Scheduler {
  /** Where a worker finds this scheduler's runs. */
  settings(): Settings;
  dispatch(runId: string): Promise<void>;
  close(): Promise<void>;
}

/** Hands an app's journaled runs to its workers. Temporal's client is loaded with the first of them. */
export function temporalScheduler(options: TemporalOptions = {}): TemporalScheduler {
  const settings = resolveSettings(options);
  const waker = new Waker(settings);
  return {
    settings: () => settings,
    dispatch: (runId) => waker.wakeRun(runId),
    close: () => waker.close(),
  };
}
