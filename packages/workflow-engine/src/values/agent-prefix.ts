/** Before an agent's id, it makes the id that the executor and the ACL know the agent by. */
export const AGENT_PREFIX = 'agent.';
