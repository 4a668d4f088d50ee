import { type Context, Suspension } from '@beddel/core-executor';
import { stepsSchema } from '../check/file-schema.ts';
import { callerError } from '../contract/errors.ts';
import type { Attempt, Frame } from '../contract/frame.ts';
import type { Block, CheckedStep, StepType, Value } from '../contract/step-type.ts';
import { fanOut } from '../run/fan-out.ts';
import type { ItemRunner } from '../run/item-runner.ts';
import { itemOf } from '../shapes/member.ts';
import { listShape, NUMBER, objectShape, type Shape, STRING } from '../shapes/shape.ts';
import { Batch } from './batch.ts';

interface Config {
  items: unknown;
  steps: unknown[];
  concurrency: unknown;
  onError: 'fail' | 'collect';
}

interface Checked extends CheckedStep {
  readonly id: string;
  readonly items: Value;
  readonly concurrency: Value;
  readonly collects: boolean;
  readonly maxItems: number;
  readonly block: Block;
}

const ERRORS: Shape = listShape(objectShape({ index: NUMBER, code: STRING, message: STRING }));

export const foreach: StepType<Config, Checked> = {
  type: 'foreach',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['items', 'steps'],
    description:
      "Runs steps for each item of a list. The result is `{ results, errors }`: each good item's last result, in item order, and `{ index, code, message }` for each that failed.",
    properties: {
      items: { type: 'array', description: 'The list.' },
      steps: stepsSchema('What runs for each item, which is `$item`, at position `$index`.'),
      concurrency: { type: 'integer', minimum: 1, description: 'How many items run at once. Default: 4.' },
      onError: {
        enum: ['fail', 'collect'],
        'x-literal': true,
        description:
          'By default a failed item aborts the others and fails the step. With `collect` they go on.',
      },
    },
  },

  check(site) {
    const items = site.value(['items'], { whenMissing: [] });
    const concurrency = site.value(['concurrency']);
    const block = site.block(['steps'], { item: itemOf(items.shape) });
    return {
      result: objectShape({ results: listShape(block.result), errors: ERRORS }),
      id: site.id,
      items,
      concurrency,
      collects: site.config.onError === 'collect',
      maxItems: site.limits.items,
      block,
    };
  },

  compile({ id, items, concurrency, collects, maxItems, block }, plan: (block: Block) => ItemRunner) {
    const steps = plan(block);
    const begin = (frame: Frame): Batch => {
      const list = items.resolve(frame) as readonly unknown[];
      if (list.length > maxItems) {
        throw callerError(
          'TOO_MANY_ITEMS',
          `Step \`${id}\` was given ${list.length} items, and \`limits.items\` is ${maxItems}.`,
        );
      }
      const batch = new Batch(list, (concurrency.resolve(frame) as number | undefined) ?? 4);
      const earlier = frame.progress(() => batch.progress());
      if (earlier) batch.restore(earlier);
      return batch;
    };
    const run = async (frame: Frame, batch: Batch, resumed: boolean): Promise<unknown> => {
      const report = (): void => frame.emit({ type: 'step.progress', ...batch.counts() });
      const { count, indexAt } = batch.open(resumed ? frame.stirred() : undefined, frame.dormant());
      if (frame.listening) report();
      await fanOut(frame.context, {
        count,
        concurrency: batch.concurrency,
        start(place: number, context: Context): unknown {
          const index = indexAt(place);
          const item = frame.branch({ index, item: { value: batch.list[index] }, context, concurrent: true });
          return collects ? item.attempt(steps.runItem) : steps.runItem(item);
        },
        finish(place: number, outcome: unknown): void {
          if (collects) collect(frame, batch, indexAt(place), outcome as Attempt<unknown>);
          else batch.succeed(indexAt(place), outcome);
          if (frame.listening) report();
        },
      });
      // The items that were not entered still wait.
      if (!batch.hasEnded) throw new Suspension();
      return batch.result();
    };
    return (frame) => frame.remember('items', begin, run);
  },
};

function collect(frame: Frame, batch: Batch, index: number, attempt: Attempt<unknown>): void {
  if (attempt.failed) batch.fail(index, frame.explain(attempt.error, attempt.replayed));
  else batch.succeed(index, attempt.value);
}
