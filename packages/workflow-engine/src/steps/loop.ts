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
    return async (frame) => {
      const rounds = max.resolve(frame) as number;
      const save = (): Progress<Round> => ({
        state: { index: round.index, before: { ...round.before } },
        ended: (index) => index < round.index,
      });
      let round = frame.progress(save) ?? FIRST_ROUND;
      steps.restore(frame, round.before);
      for (;;) {
        const result = await steps.run(frame.branch({ index: round.index }));
        const done = round.index + 1;
        if (until(frame, done) || done >= rounds) return result;
        round = { index: done, before: steps.results(frame) };
        const breath = breathe();
        if (breath) await breath;
      }
    };
  },
};
