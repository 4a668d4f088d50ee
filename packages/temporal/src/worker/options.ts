import { type Duration, InvalidInputError, type Logger } from '@beddel/core-executor';
import { parseDuration } from '@beddel/core-executor/internal';
import type { Beddel, Scheduler } from '@beddel/workflow-engine';
import { refuseMisspeltOptions } from '@beddel/workflow-engine/internal';
import type { TemporalScheduler } from '../client/scheduler.ts';
import type { Settings } from '../client/settings.ts';

export interface WorkerOptions {
  /** The app's own, from `temporalScheduler()`. */
  readonly scheduler: Scheduler | undefined;
  /** How many runs it works on at once. A run that waits takes none. Default: 100, or `limits.runs` if that is less. */
  readonly slots?: number | undefined;
  /** How often one worker of the fleet calls `app.recover()`. Default: 10 s. */
  readonly recoverEvery?: Duration | undefined;
  /** Stops the worker. */
  readonly signal?: AbortSignal | undefined;
  /** Called once it is taking runs. */
  readonly onReady?: (() => void) | undefined;
  /** Default: the console. */
  readonly logger?: Logger | undefined;
}

export interface WorkerSettings {
  readonly temporal: Settings;
  readonly slots: number;
  readonly recoverEvery: number;
  readonly logger: Logger;
}

export function resolveOptions({ limits }: Beddel, options: WorkerOptions): WorkerSettings {
  refuseMisspeltOptions(options, ['scheduler', 'slots', 'recoverEvery', 'signal', 'onReady', 'logger']);
  const { scheduler, slots = Math.min(100, Math.floor(limits.runs)), logger = console } = options;
  const temporal = (scheduler as Partial<TemporalScheduler> | undefined)?.settings?.();
  if (!temporal) {
    throw new InvalidInputError("A worker needs the app's `scheduler` to be `temporalScheduler()`.");
  }
  // The app would turn the extra runs away, and Temporal would hand them straight back.
  if (!Number.isInteger(slots) || slots < 1 || slots > limits.runs) {
    throw new InvalidInputError(
      `\`slots\` must be a whole number from 1 to \`limits.runs\` (${limits.runs}).`,
    );
  }
  const recoverEvery = parseDuration(options.recoverEvery ?? '10s') ?? 0;
  if (recoverEvery < 1000 || !Number.isFinite(recoverEvery)) {
    throw new InvalidInputError('`recoverEvery` must be a duration of a second or more, such as `10s`.');
  }
  return { temporal, slots, recoverEvery, logger };
}
