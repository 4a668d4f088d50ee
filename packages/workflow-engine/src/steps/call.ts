import type { Callee } from '../contract/frame.ts';
import type { CheckedStep, StepRunner, Value } from '../contract/step-type.ts';

/** A step that makes one governed call. */
export interface CheckedCall extends CheckedStep {
  readonly callee: Callee | undefined;
  readonly input: Value;
}

export function compileCall({ callee, input }: CheckedCall): StepRunner {
  return (frame) => frame.call(callee as Callee, input.resolve(frame));
}
