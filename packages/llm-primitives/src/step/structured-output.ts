import type { CompiledSchema } from '@beddel/core-executor';
import { findJson } from '@beddel/workflow-engine/internal';
import { userMessage } from '../messages/message.ts';
import { modelError } from '../models/failures.ts';
import { type Turn, textOf } from '../models/turn.ts';
import { describeIssues } from '../tools/run-tools.ts';
import type { Dialogue } from './dialogue.ts';

/** The answer in a turn, or else in one more turn, in which the model is told what was wrong. */
export async function structuredOutput(
  first: Turn,
  schema: CompiledSchema,
  dialogue: Dialogue,
): Promise<{ turn: Turn; output: unknown }> {
  for (let turn = first; ; turn = await dialogue.ask([])) {
    // A repair would meet the same cap.
    if (turn.finishReason === 'length') {
      throw modelError(
        'MODEL_OUTPUT_INVALID',
        "The model's answer was cut off by its limit on output tokens.",
      );
    }
    const json = findJson(textOf(turn));
    const outcome = json === undefined ? undefined : await schema.validate(json);
    if (outcome && !outcome.errors) return { turn, output: outcome.value };

    const flaw = outcome ? `does not fit the schema: ${describeIssues(outcome.errors)}` : 'is not JSON';
    if (turn !== first) throw modelError('MODEL_OUTPUT_INVALID', `The model's answer ${flaw}.`);
    dialogue.messages.push(userMessage(`Your answer ${flaw}. Give it again, corrected, as JSON alone.`));
  }
}
