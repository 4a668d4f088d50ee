export type { Message } from './messages/message.ts';
export type { Turn, TurnInput } from './models/turn.ts';
export type { LlmOptions, Model, Provider } from './options.ts';
export { llmPrimitive, llmSteps } from './step/llm-steps.ts';
export type { LlmResult } from './step/result.ts';
export { builtinTools } from './tools/builtin-tools.ts';
export { mapTools } from './tools/map-tools.ts';
export type { ToolDefinition } from './tools/offer.ts';
export type { ToolCallRecord } from './tools/run-tools.ts';
