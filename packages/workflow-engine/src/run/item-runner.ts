import type { Awaitable } from '@beddel/core-executor';
import type { Frame } from '../contract/frame.ts';
import type { BlockRunner } from '../contract/step-type.ts';

/** What the plan makes of a list of steps. Only built-in step types rely on more than `BlockRunner`. */
export interface ItemRunner extends BlockRunner {
  /**
   * As `run`, for a frame whose results nobody reads afterwards, and it may give undefined for null.
   * The last step's promise then stands for the list, so nothing has to keep the frame while that step waits.
   */
  runItem(frame: Frame): Awaitable<unknown>;
}
