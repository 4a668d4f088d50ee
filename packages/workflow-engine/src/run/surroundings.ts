import type { Context } from '@beddel/core-executor';
import type { FrameValues } from '../contract/frame.ts';
import type { Budget } from '../spending/budget.ts';
import type { Recorder } from './recorder.ts';
import type { Run } from './run.ts';

/** Notes whether anything under an attempt has had an effect that must not be repeated. */
export interface Taint {
  readonly outer: Taint | undefined;
  tainted: boolean;
}

/** What the steps of one list have in common. */
export interface Surroundings extends FrameValues {
  readonly run: Run;
  readonly context: Context;
  readonly input: unknown;
  /** How many agents deep this is: 1 in the agent that the run began with. */
  readonly depth: number;
  readonly streams: boolean;
  /** Whether it is in an item or a round, of which there may be very many. */
  readonly repeated: boolean;
  /** The path of the outermost step around it that may be retried. */
  readonly retried: string | undefined;
  readonly taint: Taint | undefined;
  readonly recorder: Recorder | undefined;
  readonly budget: Budget | undefined;
}
