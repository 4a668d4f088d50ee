import { stepsSchema } from '../check/file-schema.ts';
import type { Block, CheckedStep, StepType } from '../contract/step-type.ts';
import { fanOut } from '../run/fan-out.ts';
import { objectShape } from '../shapes/shape.ts';

interface Checked extends CheckedStep {
  readonly block: Block;
}

export const parallel: StepType<{ steps: unknown[] }, Checked> = {
  type: 'parallel',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['steps'],
    description:
      'Runs steps at the same time; one that fails aborts the others. The result is `{ <id>: result }`.',
    properties: { steps: stepsSchema("The branches. None sees another's result.") },
  },

  check(site) {
    const block = site.block(['steps'], 'parallel');
    return {
      result: objectShape(Object.fromEntries(block.steps.map(({ id, result }) => [id, result]))),
      block,
    };
  },

  compile({ block }, plan) {
    const branches = plan(block);
    const ids = block.steps.map(({ id }) => id);
    const skeleton: Record<string, unknown> = Object.fromEntries(ids.map((id) => [id, null]));
    return async (frame) => {
      const results = { ...skeleton };
      await fanOut(ids.length, ids.length, frame.context, async (index, context) => {
        results[ids[index] as string] = await branches.runStep(
          index,
          frame.branch({ context, concurrent: true }),
        );
      });
      return results;
    };
  },
};
