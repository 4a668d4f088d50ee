import { conditionSchema, stepsSchema } from '../check/file-schema.ts';
import type { Frame } from '../contract/frame.ts';
import type { Block, CheckedStep, StepType } from '../contract/step-type.ts';
import { NULL, unionShape } from '../shapes/shape.ts';

interface Config {
  cases: { if: unknown; steps: unknown[] }[];
  default: unknown[];
}

interface Checked extends CheckedStep {
  readonly branches: readonly { readonly test: (frame: Frame) => boolean; readonly block: Block }[];
}

export const switchStep: StepType<Config, Checked> = {
  type: 'switch',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['cases'],
    description:
      "Runs the first case whose condition holds. The result is that branch's last result, or null if none is taken.",
    properties: {
      cases: {
        type: 'array',
        'x-literal': true,
        description: 'A list of `{ if, steps }`, tried in order.',
        items: {
          type: 'object',
          additionalProperties: false,
          required: ['if', 'steps'],
          'x-literal': true,
          properties: {
            if: conditionSchema('When this case is taken.'),
            steps: stepsSchema('What it runs.'),
          },
        },
      },
      default: stepsSchema('What runs if no case holds.'),
    },
  },

  check(site) {
    const tests = (site.config.cases ?? []).map((_, index) => site.condition(['cases', index, 'if']));
    const branches = tests.map((test, index) => ({
      test,
      block: site.block(['cases', index, 'steps'], 'branch'),
    }));
    if (site.config.default) branches.push({ test: () => true, block: site.block(['default'], 'branch') });
    const results = branches.map(({ block }) => block.result);
    return { result: unionShape(site.config.default ? results : [...results, NULL]), branches };
  },

  compile({ branches }, plan) {
    const planned = branches.map(({ test, block }) => ({ test, steps: plan(block) }));
    const choose = (frame: Frame): number => planned.findIndex(({ test }) => test(frame));
    const take = async (frame: Frame, chosen: number): Promise<unknown> => {
      const taken = planned[chosen];
      const result = await taken?.steps.run(frame);
      for (const branch of planned) if (branch !== taken) branch.steps.clear(frame);
      return result;
    };
    return (frame) => frame.remember('case', choose, take);
  },
};
