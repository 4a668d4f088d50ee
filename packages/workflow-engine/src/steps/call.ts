import type { Callee, Frame } from '../contract/frame.ts';
import type { CheckedStep, StepRunner, Value } from '../contract/step-type.ts';

/** A step that makes one governed call. */
export interface CheckedCall extends CheckedStep {
  readonly callee: Callee | undefined;
  readonly input: Value;
}

export function compileCall({ callee, input }: CheckedCall): StepRunner {
  const call = (frame: Frame, given: unknown): Promise<unknown> => frame.call(callee as Callee, given);
  return (frame) => frame.remember('input', input.resolve, call);
}
