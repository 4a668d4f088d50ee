import type { PlannedCall } from '../run/recorder.ts';
import { decode } from '../values/codec.ts';
import { copyOf } from '../values/copy.ts';
import type { PastCall } from './past.ts';

/**
 * The final input that the journal has, or else the step's. A module may edit what it is given, which a replay
 * would not do again, so it gets a copy. Agents and models edit nothing.
 */
export function inputOf({ callee, input }: PlannedCall, past: Readonly<PastCall>): unknown {
  if (past.input !== undefined) return decode(past.input);
  return callee.effect === 'agent' || callee.model ? input : copyOf(input);
}
