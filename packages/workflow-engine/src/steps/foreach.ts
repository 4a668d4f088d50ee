import { stepsSchema } from '../check/file-schema.ts';
import { callerError } from '../contract/errors.ts';
import type { Block, CheckedStep, StepType, Value } from '../contract/step-type.ts';
import { fanOut } from '../run/fan-out.ts';
import { itemOf } from '../shapes/member.ts';
import { listShape, NUMBER, objectShape, type Shape, STRING } from '../shapes/shape.ts';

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

interface ItemError {
  readonly index: number;
  readonly code: string;
  readonly message: string;
}

/** The items that have ended. */
interface Tally {
  readonly results: Readonly<Record<number, unknown>>;
  readonly errors: readonly ItemError[];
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

  compile({ id, items, concurrency, collects, maxItems, block }, plan) {
    const steps = plan(block);
    return async (frame) => {
      const list = items.resolve(frame) as readonly unknown[];
      const total = list.length;
      if (total > maxItems) {
        throw callerError(
          'TOO_MANY_ITEMS',
          `Step \`${id}\` was given ${total} items, and \`limits.items\` is ${maxItems}.`,
        );
      }
      const hasEnded = (index: number): boolean => index in results || errors.has(index);
      const earlier = frame.progress<Tally>(() => ({
        state: { results: { ...results }, errors: [...errors.values()] },
        ended: hasEnded,
      }));
      const results: unknown[] = Object.assign(new Array(total), earlier?.results);
      const errors: Map<number, ItemError> = new Map(earlier?.errors.map((error) => [error.index, error]));
      const open = earlier && [...list.keys()].filter((index) => !hasEnded(index));
      let done = total - (open?.length ?? total);
      const report = (): void => frame.emit({ type: 'step.progress', done, failed: errors.size, total });

      if (frame.listening) report();
      await fanOut(
        total - done,
        (concurrency.resolve(frame) as number | undefined) ?? 4,
        frame.context,
        async (place, context) => {
          const index = open?.[place] ?? place;
          const item = frame.branch({ index, item: { value: list[index] }, context, concurrent: true });
          if (collects) {
            const outcome = await item.attempt(steps.run);
            if (outcome.failed) {
              const { code, message } = frame.explain(outcome.error);
              errors.set(index, { index, code, message });
            } else results[index] = outcome.value;
          } else results[index] = await steps.run(item);
          done++;
          if (frame.listening) report();
        },
      );
      return {
        results: errors.size > 0 ? results.filter((result) => result !== undefined) : results,
        errors: [...errors.values()].sort((a, b) => a.index - b.index),
      };
    };
  },
};
