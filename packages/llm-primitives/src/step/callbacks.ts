import { Suspension } from '@beddel/core-executor';
import type { Frame } from '@beddel/workflow-engine';
import type { CheckedLlm } from './check-step.ts';
import type { LlmResult } from './result.ts';

/** Ends a step's work with exactly one of its callbacks. A run that has to wait has not ended. */
export async function withCallbacks(
  work: Promise<LlmResult>,
  step: CheckedLlm,
  frame: Frame,
): Promise<LlmResult> {
  let result: LlmResult;
  try {
    result = await work;
  } catch (error) {
    if (!Suspension.isInstance(error)) await notify('onError', { error }, step, frame);
    throw error;
  }
  await notify('onFinish', result, step, frame);
  return result;
}

function notify(
  name: 'onFinish' | 'onError',
  outcome: object,
  step: CheckedLlm,
  frame: Frame,
): Promise<void> | undefined {
  const callback = step[name];
  if (!callback) return undefined;
  const { id: runId, traceId, chatId, identity } = frame.run;
  const origin = {
    runId,
    traceId,
    chatId,
    identity,
    agentId: step.agentId,
    stepId: step.id,
    input: frame.run.lend(frame.input),
  };
  return frame.once(name, () => callback({ ...frame.run.lend(outcome), ...origin }));
}
