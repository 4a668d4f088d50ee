import { createLlmPrimitive, llmSteps } from '@beddel/llm-primitives';
import { type BeddelOptions, outputPrimitive, type PrimitiveHandler } from '@beddel/workflow-engine';
import { primitiveOf } from '@beddel/workflow-engine/internal';
import { callbackRegistry } from './callbacks.ts';
import { processWide } from './process-wide.ts';
import { toolRegistry } from './tools.ts';

/** What a built-in handler works with when it is called outside a run. */
function standalone(): BeddelOptions {
  return { steps: llmSteps(), tools: toolRegistry, callbacks: callbackRegistry };
}

/** The `llm` step as a function. Called from a custom primitive, it is governed as part of that run. */
export const llmPrimitive: ReturnType<typeof primitiveOf> = createLlmPrimitive(standalone);

export const handlerRegistry: Record<string, PrimitiveHandler> = processWide('primitives', {
  llm: llmPrimitive,
  'output-generator': outputPrimitive,
  'call-agent': primitiveOf('call-agent', standalone),
});

/** Adds a step type for every agent in this process, or replaces a built-in one. */
export function registerPrimitive(type: string, handler: PrimitiveHandler): void {
  handlerRegistry[type] = handler;
}
