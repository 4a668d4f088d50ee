import { llmSteps } from '@beddel/llm-primitives';
import { mcpSteps } from '@beddel/mcp';
import { onTestFinished } from 'vitest';
import { durableProject } from '../../workflow-engine/test/durable-project.ts';
import { agent, step } from '../../workflow-engine/test/project.ts';

export { customer, manager, stranger, waiting } from '../../workflow-engine/test/durable-project.ts';
export { agent, call, failureOf, step, template } from '../../workflow-engine/test/project.ts';

/** An app whose one MCP server is called `docs`. */
export function appWith(docs: any, agents: Record<string, string | object>, { model, ...options }: any = {}) {
  const steps = () => [
    ...mcpSteps({ servers: docs && { docs } }),
    ...llmSteps({ providers: { google: () => model } }),
  ];
  const made = durableProject(agents, { steps: steps(), ...options });
  onTestFinished(() => made.app.close());
  return { ...made, steps };
}

export const using = (tool: string, config = {}, more = {}) =>
  agent(step('use', 'mcp-tool', { server: 'docs', tool, arguments: '$input', ...config }, more));
