import type { Context } from '@beddel/core-executor';
import { stepsSchema } from '../check/file-schema.ts';
import type { Frame } from '../contract/frame.ts';
import type { Block, CheckedStep, StepType } from '../contract/step-type.ts';
import { fanOut } from '../run/fan-out.ts';
import { objectShape } from '../shapes/shape.ts';

interface Checked extends CheckedStep {
  readonly block: Block;
}

/** A branch that has ended. */
interface Ended {
  readonly result: unknown;
  /** The results of the steps in it, which later steps may read. */
  readonly within: Readonly<Record<number, unknown>>;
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
    const run = async (frame: Frame, ended: Ended[]): Promise<unknown> => {
      const results = { ...skeleton };
      await fanOut(frame.context, {
        count: ids.length,
        concurrency: ids.length,
        start(index: number, context: Context): unknown {
          if (!ended[index]) return branches.runStep(index, frame.branch({ context, concurrent: true }));
          branches.restore(frame, ended[index].within, index);
          return ended[index].result;
        },
        finish(index: number, result: unknown): void {
          ended[index] ??= { result, within: branches.results(frame, index) };
          results[ids[index] as string] = result;
        },
      });
      return results;
    };
    return (frame) => frame.remember('branches', () => [], run);
  },
};
