import type { Awaitable, Context } from '@beddel/core-executor';
import { isResponse } from '@beddel/core-executor/internal';
import type { AgentHeader, CheckedAgent } from '../check/agent.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { copyOf } from '../values/copy.ts';
import { planBlock } from './block.ts';

/** An agent's work, once the executor has admitted the call that `caller` made. */
export type AgentPlan = (input: unknown, context: Context, caller: StepFrame) => Awaitable<unknown>;

export function planAgent(agentId: string, header: AgentHeader, agent: CheckedAgent): AgentPlan {
  const { preflights, responds, returns, slots } = agent;
  const workflow = planBlock(agent.workflow, agentId);
  const layout = { id: agentId, slots, budget: header.written.budget };
  const resultOf = (frame: StepFrame, last: unknown): unknown => {
    const result = responds && isResponse(last) ? last : returns.resolve(frame);
    // It may share parts with values that stay in memory, and an `after` hook may edit it.
    return frame.values.recorder?.bookmarks ? copyOf(result) : result;
  };
  const sealed = (given: unknown, { run: { vault } }: StepFrame): unknown =>
    vault ? vault.seal(given, header.input?.json) : given;
  const run = (input: unknown, context: Context, caller: StepFrame, resumed: boolean): unknown => {
    const frame = caller.enterAgent(input, context, layout);
    if (!resumed) for (const preflight of preflights) frame.values.preflightResults.push(preflight(frame));
    const last = workflow.run(frame);
    return last instanceof Promise ? last.then((settled) => resultOf(frame, settled)) : resultOf(frame, last);
  };
  return (given, context, caller) =>
    caller.remember(
      'agent',
      () => sealed(given, caller),
      (_, input, resumed) => run(input, context, caller, resumed),
    );
}
