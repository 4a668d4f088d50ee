import type { Awaitable, Context } from '@beddel/core-executor';
import { isResponse } from '@beddel/core-executor/internal';
import type { AgentHeader, CheckedAgent } from '../check/agent.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { planBlock } from './block.ts';

/** An agent's work, once the executor has admitted the call that `caller` made. */
export type AgentPlan = (input: unknown, context: Context, caller: StepFrame) => Awaitable<unknown>;

export function planAgent(agentId: string, header: AgentHeader, agent: CheckedAgent): AgentPlan {
  const { preflights, responds, returns, slots } = agent;
  const workflow = planBlock(agent.workflow, agentId);
  const layout = { id: agentId, slots, budget: header.written.budget };
  const resultOf = (frame: StepFrame, last: unknown): unknown =>
    responds && isResponse(last) ? last : returns.resolve(frame);
  return (input, context, caller) => {
    const { vault } = caller.run;
    const frame = caller.enterAgent(vault ? vault.seal(input, header.input?.json) : input, context, layout);
    for (const preflight of preflights) frame.values.preflightResults.push(preflight(frame));
    const last = workflow.run(frame);
    return last instanceof Promise ? last.then((settled) => resultOf(frame, settled)) : resultOf(frame, last);
  };
}
