import { approvalOf } from '@beddel/core-executor/internal';
import type { Callee } from '../contract/frame.ts';
import type { Program } from '../load/library.ts';
import type { PlannedCall } from '../run/recorder.ts';
import type { CaseCall } from './case.ts';

/** Whether this was recorded for that callee. One model's turn can stand for another's. */
export function isFor(recorded: CaseCall, { id, model }: Callee): boolean {
  return recorded.call === id || (model !== undefined && recorded.call?.startsWith('model.') === true);
}

/**
 * Why a case cannot say how a call ends that the executor has admitted, or undefined if it can. A refusal is no
 * answer once the rule that made it is gone.
 */
export function whyUnanswered(
  { callee, ungoverned }: PlannedCall,
  recorded: CaseCall | undefined,
  program: Program,
): string | undefined {
  if (!recorded) return 'nothing was recorded there';
  if (!isFor(recorded, callee)) return `\`${recorded.call ?? 'a wait'}\` was recorded there`;
  const { output, reply, error, decision } = recorded;
  if (output === undefined && reply === undefined && !error) return 'it was recorded without an outcome';
  if (ungoverned) return undefined;

  const { targetId, agentId, measure, limit } = error?.details ?? {};
  if (error?.code === 'ACL_DENIED' && targetId === callee.id)
    return 'the ACL denied it then, and allows it now';
  if (error?.code === 'BUDGET_EXCEEDED') {
    const budget = program.agents.find(({ id }) => id === agentId)?.header.written.budget;
    if (budget?.[measure as keyof typeof budget] !== limit) return 'it did not fit a budget that has changed';
  }
  const policy = approvalOf(callee.module);
  if (!policy && decision && error?.code === 'APPROVAL_DENIED')
    return 'it was refused, and needs no approval now';
  if (policy && !policy.when && !decision && !error) return 'it needs an approval now';
  return undefined;
}
