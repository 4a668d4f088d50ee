import { type Awaitable, ModuleError, ModuleTimeoutError } from '@beddel/core-executor';
import type { StepNode } from '../check/checked.ts';
import { callerError, codeOf } from '../contract/errors.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { asText } from '../text/as-text.ts';
import { backoff, pause } from '../timing/pause.ts';

export type Work = (frame: StepFrame) => Awaitable<unknown>;

/** What a step gives that leaves no result. */
export class NoResult {
  static readonly skipped: NoResult = new NoResult(undefined);
  /** The code of the failure that the run went on after. */
  readonly code: string | undefined;

  constructor(code: string | undefined) {
    this.code = code;
  }
}

/** Failures that would come again, however often the step were repeated. */
const FINAL_CODES: ReadonlySet<string> = new Set([
  'ACL_DENIED',
  'APPROVAL_DENIED',
  'APPROVAL_REQUIRED',
  'CALL_DEPTH_EXCEEDED',
  'CALL_FREQUENCY_EXCEEDED',
  'CIRCULAR_CALL',
  'INVALID_INPUT',
]);

/** Wraps a step's work in what its file asks for, from the inside out. A plain step stays bare. */
export function withPolicies(node: StepNode, body: Work): Work {
  let work = body;
  if (node.assertion) work = asserted(node, node.assertion, work);
  if (node.timeout !== undefined) work = timed(node.id, node.timeout, work);
  if (node.retry || node.continues) work = recovering(node, work);
  const { condition } = node;
  const unconditional = work;
  if (!condition) return work;
  const ifSo = (frame: StepFrame, holds: boolean): unknown =>
    holds ? unconditional(frame) : NoResult.skipped;
  return (frame) => frame.remember('if', condition, ifSo);
}

function asserted(node: StepNode, { that, message }: NonNullable<StepNode['assertion']>, work: Work): Work {
  return async (frame) => {
    const result = await work(frame);
    frame.values.slots[node.outline.slot] = result ?? null;
    if (that(frame)) return result;
    const text = asText(message.resolve(frame)) || `The assertion of step \`${node.id}\` failed.`;
    throw callerError('ASSERTION_FAILED', text, { stepId: node.id, line: node.line() });
  };
}

function timed(stepId: string, timeout: number, work: Work): Work {
  return async (frame) => {
    const context = frame.context.branch();
    const expire = (): void => context.abort(new ModuleTimeoutError(stepId, timeout));
    const callOff = frame.values.recorder?.deadline?.(frame.path, stepId, expire);
    const timer = callOff ? undefined : setTimeout(expire, timeout);
    try {
      const result = await work(frame.bounded(context, timeout));
      context.throwIfAborted();
      return result;
    } finally {
      clearTimeout(timer);
      callOff?.();
    }
  };
}

function recovering(node: StepNode, work: Work): Work {
  const { attempts, backoff: base } = node.retry ?? { attempts: 1, backoff: 0 };
  const { slot, end } = node.outline;
  return async (frame) => {
    const { slots } = frame.values;
    // In a loop these hold the round before, which each attempt must see alike.
    const before = slots.slice(slot, end);
    for (let attempt = 1; ; attempt++) {
      const trial = attempts > 1 ? frame.enterAttempt(attempt) : frame;
      const outcome = await trial.attempt(work);
      if (!outcome.failed) return outcome.value;
      frame.values.recorder?.dismiss?.(trial.path);

      const { error } = outcome;
      if (attempt >= attempts || !outcome.repeatable || isFinal(error)) {
        if (!node.continues) throw error;
        const { code } = frame.explain(error, outcome.replayed);
        return node.body?.checked.resultOfFailure?.(error) ?? new NoResult(code);
      }
      const wait = backoff(attempt, base);
      frame.emit({ type: 'step.retry', attempt, wait, code: codeOf(error) });
      if (wait > 0 && !outcome.replayed)
        await (frame.values.recorder?.backOff?.(wait, frame.context) ?? pause(wait, frame.context));
      for (const [offset, result] of before.entries()) slots[slot + offset] = result;
    }
  };
}

function isFinal(error: unknown): boolean {
  if (!ModuleError.isInstance(error)) return false;
  return (
    FINAL_CODES.has(error.code) ||
    (error.code === 'SCHEMA_VALIDATION_ERROR' && error.details.phase === 'input')
  );
}
