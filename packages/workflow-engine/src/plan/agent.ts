import type { Context } from '@beddel/core-executor';
import type { CheckedAgent } from '../check/agent.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { planBlock } from './block.ts';

/** An agent's work, once the executor has admitted the call that `caller` made. */
export type AgentPlan = (input: unknown, context: Context, caller: StepFrame) => Promise<unknown>;

export function planAgent(agentId: string, agent: CheckedAgent): AgentPlan {
  const { preflights, responds, returns, slots } = agent;
  const workflow = planBlock(agent.workflow, agentId);
  return async (input, context, caller) => {
    const frame = caller.enterAgent(input, context, slots);
    for (const preflight of preflights) preflight(frame);
    const last = await workflow.run(frame);
    return responds && last instanceof Response ? last : returns.resolve(frame);
  };
}
