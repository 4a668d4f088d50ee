import { Suspension } from '@beddel/core-executor';
import type { StepNode } from '../check/checked.ts';
import { codeOf } from '../contract/errors.ts';
import type { StepOutcome } from '../contract/events.ts';
import type { StepFrame } from '../run/step-frame.ts';
import type { StepState } from '../stream/chunks.ts';
import { NoResult, type Work } from './policies.ts';

const STATES: Readonly<Record<StepOutcome, StepState>> = {
  ok: 'done',
  skipped: 'skipped',
  error: 'failed',
  waiting: 'waiting',
};

export function isObserved({ values: { run, repeated } }: StepFrame): boolean {
  return run.listening || (run.watched && !repeated);
}

/** Runs a step, and tells the run's listeners and its client when it starts and how it ends. */
export async function observe(
  node: StepNode,
  agentId: string,
  work: Work,
  frame: StepFrame,
): Promise<unknown> {
  const { run, path } = frame;
  const stepId = node.id;
  const shown = run.watched && !frame.values.repeated;
  const started = run.listening ? performance.now() : 0;
  const end = (outcome: StepOutcome, code?: string): void => {
    if (shown) run.reply.step(path, stepId, STATES[outcome]);
    if (!run.listening) return;
    run.emit({
      type: 'step.end',
      path,
      agentId,
      stepId,
      outcome,
      duration: performance.now() - started,
      ...(code ? { code } : {}),
    });
  };

  if (shown) run.reply.step(path, stepId, 'running');
  if (run.listening)
    run.emit({
      type: 'step.start',
      path,
      agentId,
      stepId,
      stepType: node.outline.type ?? '',
      line: node.line(),
    });
  try {
    const result = await work(frame);
    if (result instanceof NoResult) end(result.code ? 'error' : 'skipped', result.code);
    else end('ok');
    return result;
  } catch (error) {
    if (Suspension.isInstance(error)) end('waiting');
    else end('error', codeOf(error));
    throw error;
  }
}
