import { conditionSchema, stepsSchema } from '../check/file-schema.ts';
import type { Frame, Progress } from '../contract/frame.ts';
import type { Block, CheckedStep, StepType, Value } from '../contract/step-type.ts';
import { breathe } from '../timing/pause.ts';

interface Checked extends CheckedStep {
  readonly block: Block;
  readonly max: Value;
  readonly until: (frame: Frame, nth: number) => boolean;
}

interface Round {
  readonly index: number;
  /** The results of the round before. */
  readonly before: Readonly<Record<number, unknown>>;
}

interface Rounds {
  readonly most: number;
  current: Round;
}

const FIRST_ROUND: Round = { index: 0, before: [] };

export const loop: StepType<{ steps: unknown[]; until: unknown; max: unknown }, Checked> = {
  type: 'loop',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['steps', 'max'],
    description: "Repeats steps. The result is the last round's last result.",
    properties: {
      steps: stepsSchema(
        'One round. A step that has not yet run in this round has its result of the round before.',
      ),
      until: conditionSchema('Tested after each round; the loop ends once it holds.'),
      max: { type: 'integer', minimum: 1, description: 'The most rounds. Reaching it is no error.' },
    },
  },

  check(site) {
    const max = site.value(['max']);
    const block = site.block(['steps'], 'loop');
    return { result: block.result, block, max, until: site.condition(['until']) };
  },

  compile({ block, max, until }, plan) {
    const steps = plan(block);
    const begin = (frame: Frame): Rounds => {
      const rounds = { most: max.resolve(frame) as number, current: FIRST_ROUND };
      const save = (): Progress<Round> => ({
        state: { index: rounds.current.index, before: { ...rounds.current.before } },
        ended: (index) => index < rounds.current.index,
      });
      rounds.current = frame.progress(save) ?? FIRST_ROUND;
      return rounds;
    };
    const repeat = async (frame: Frame, rounds: Rounds): Promise<unknown> => {
      steps.restore(frame, rounds.current.before);
      for (;;) {
        const { index } = rounds.current;
        const result = await steps.run(frame.branch({ index }));
        if (until(frame, index + 1) || index + 1 >= rounds.most) return result;
        rounds.current = { index: index + 1, before: steps.results(frame) };
        const breath = breathe();
        if (breath) await breath;
      }
    };
    return (frame) => frame.remember('rounds', begin, repeat);
  },
};
