import type { StepTool, StepType } from '@beddel/workflow-engine';
import { Pool } from './connection/pool.ts';
import { checkOptions, type McpStepsOptions } from './options.ts';
import { mcpTool } from './step/mcp-tool.ts';
import { toolModule } from './tool-module.ts';

const TOOL_NAME: RegExp = /^mcp\.([^.]+)\.([^*]+)$/;

/** The step type `mcp-tool` and the tools `mcp.<server>.<tool>`, for the `steps` option. It connects to nothing yet. */
export function mcpSteps(options: McpStepsOptions = {}): StepType[] {
  checkOptions(options);
  const pool = new Pool(options.fetch);
  const servers = new Map(
    Object.entries(options.servers ?? {}).map(([name, server]) => [name, { key: name, name, server }]),
  );

  const tools: StepType['tools'] = {
    get(name: string): StepTool | undefined {
      const [, server = '', tool = ''] = TOOL_NAME.exec(name) ?? [];
      const endpoint = servers.get(server);
      return endpoint && toolModule(pool, endpoint, tool);
    },
    names: () => [...servers.keys()].map((server) => `mcp.${server}.*`),
  };
  return [{ ...mcpTool(pool, servers), tools, close: () => pool.close() }];
}
