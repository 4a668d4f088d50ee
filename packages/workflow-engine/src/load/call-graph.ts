import type { ACL } from '@beddel/core-executor';
import type { Diagnostic } from '@beddel/yaml-source';
import type { Agent } from './agent.ts';

/** An agent and all that it can come to call, itself first. */
export function reachableFrom(agent: Agent): Agent[] {
  const reached = new Set([agent]);
  for (const each of reached) for (const call of each.calls) if (call.agent) reached.add(call.agent as Agent);
  return [...reached];
}

/** Finds each circle of calls that no condition can break. */
export function sureCycles(agents: readonly Agent[]): Diagnostic[] {
  const found: Diagnostic[] = [];
  const finished = new Set<Agent>();
  const visit = (agent: Agent, above: readonly Agent[]): void => {
    if (finished.has(agent)) return;
    const chain = [...above, agent];
    for (const call of agent.calls) {
      if (!call.agent || !call.sure) continue;
      const start = chain.indexOf(call.agent as Agent);
      if (start === -1) {
        visit(call.agent as Agent, chain);
        continue;
      }
      const circle = [...chain.slice(start), call.agent].map(({ id }) => id).join(' → ');
      const help = 'repeat steps with a `loop`, or move what they share into another agent';
      found.push({
        ...agent.document.locate(call.path),
        severity: 'error',
        code: 'cycle',
        message: `these calls never end: ${circle}`,
        help,
      });
    }
    finished.add(agent);
  };
  for (const agent of agents) visit(agent, []);
  return found;
}

/** Finds the agents that no other calls and that the ACL lets nobody start. */
export function unreachableAgents(agents: readonly Agent[], acl: ACL | undefined): Diagnostic[] {
  const called = new Set(agents.flatMap((agent) => agent.calls.map((call) => call.agent)));
  return agents
    .filter((agent) => !called.has(agent) && acl?.couldAllow(null, agent.callee.id) === false)
    .map(({ document, callee }) => ({
      ...document.locate(['workflow'], 'key'),
      severity: 'error',
      code: 'acl-denied',
      message: `the ACL lets nobody start \`${callee.id}\``,
      help: `add a rule: { callers: ["@external"], targets: [${callee.id}], effect: allow }`,
    }));
}

/** Finds the models that a budget in dollars could not count. */
export function unpricedModels(agents: readonly Agent[]): Diagnostic[] {
  const budgeted = agents.filter(({ header }) => header.written.budget?.usd !== undefined);
  return [...new Set(budgeted.flatMap(reachableFrom))].flatMap(({ calls, document }) =>
    calls.flatMap(({ callee: { model }, path }): Diagnostic[] => {
      if (!model || model.price) return [];
      const message = `\`budget.usd\` needs the price of \`${model.name}\``;
      const help = `add it to the \`prices\` option: { ${JSON.stringify(model.name)}: { input, output } }, in dollars for a million tokens`;
      return [{ ...document.locate(path), severity: 'error', code: 'missing-price', message, help }];
    }),
  );
}
