import { builtinTools, mapTools as mapGivenTools } from '@beddel/llm-primitives';
import type { ToolImplementation } from '@beddel/workflow-engine';
import { processWide } from './process-wide.ts';

export const toolRegistry: Record<string, ToolImplementation> = processWide<ToolImplementation>(
  'tools',
  builtinTools,
);

/** Lets every agent in this process name the tool. Register it before the first run of one that does. */
export function registerTool(name: string, implementation: ToolImplementation): void {
  toolRegistry[name] = implementation;
}

/** Registered tools as an AI SDK tool set, for code that calls the SDK itself. */
export const mapTools: typeof mapGivenTools = (definitions, tools = toolRegistry) =>
  mapGivenTools(definitions, tools);
