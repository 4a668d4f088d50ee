import { type Directory, directoryOf } from '../check/catalog.ts';
import type { BeddelOptions } from '../contract/app.ts';
import type { StepType } from '../contract/step-type.ts';
import { BUILT_IN_STEPS } from '../steps/built-in.ts';
import { primitiveStep } from '../steps/primitive.ts';

/** On a handler that only stands for a step type: that type's name. */
export const STANDS_FOR: unique symbol = Symbol.for('beddel.step-type');

/** A custom primitive wins over a step type from `steps`, which wins over the engine's own. */
export function stepTypeDirectory({ steps = [], primitives }: BeddelOptions): Directory<StepType> {
  const types = new Map([...BUILT_IN_STEPS, ...steps].map((type) => [type.type, type]));
  const handlers = directoryOf(primitives);
  return {
    get(name: string): StepType | undefined {
      const handler = handlers.get(name);
      const isCustom = handler && (handler as { [STANDS_FOR]?: string })[STANDS_FOR] !== name;
      return isCustom ? primitiveStep(name, handler) : types.get(name);
    },
    names: () => [...new Set([...types.keys(), ...handlers.names()])],
  };
}
