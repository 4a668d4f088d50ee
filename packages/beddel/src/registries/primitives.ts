import { llmSteps } from '@beddel/llm-primitives';
import { outputPrimitive, type PrimitiveHandler, primitiveOf } from '@beddel/workflow-engine';
import { callbackRegistry } from './callbacks.ts';
import { processWide } from './process-wide.ts';
import { toolRegistry } from './tools.ts';

type BuiltInPrimitive = ReturnType<typeof primitiveOf>;

function builtIn(type: string): BuiltInPrimitive {
  return primitiveOf(type, () => ({ steps: llmSteps(), tools: toolRegistry, callbacks: callbackRegistry }));
}

/** The `llm` step as a function. Called from a custom primitive, it is governed as part of that run. */
export const llmPrimitive: BuiltInPrimitive = builtIn('llm');

export const handlerRegistry: Record<string, PrimitiveHandler> = processWide('primitives', {
  llm: llmPrimitive,
  chat: builtIn('chat'),
  'output-generator': outputPrimitive,
  'call-agent': builtIn('call-agent'),
});

/** Adds a step type for every agent in this process, or replaces a built-in one. */
export function registerPrimitive(type: string, handler: PrimitiveHandler): void {
  handlerRegistry[type] = handler;
}
