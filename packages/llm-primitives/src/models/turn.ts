import type { LanguageModelV4CallOptions, SharedV4ProviderMetadata } from '@ai-sdk/provider';
import type { JsonSchema } from '@beddel/core-executor';
import type { Usage } from '@beddel/workflow-engine';
import type { Message } from '../messages/message.ts';

export type ModelSettings = Omit<
  LanguageModelV4CallOptions,
  'prompt' | 'tools' | 'toolChoice' | 'responseFormat' | 'abortSignal' | 'includeRawChunks'
> & { toolChoice?: 'auto' | 'none' | 'required' };

/** A tool as a model is shown it. */
export interface OfferedTool {
  name: string;
  description?: string | undefined;
  inputSchema: Record<string, unknown>;
}

/** The input of a `model.*` call. It is plain data, which middleware may read and replace. */
export interface TurnInput {
  /** The provider's id of the model, or the name that it has under `models`. */
  model: string;
  instructions?: string | undefined;
  messages: Message[];
  tools: OfferedTool[];
  /** The schema that the answer has to fit. */
  output?: JsonSchema | undefined;
  settings: ModelSettings;
}

export type TurnPart = { providerMetadata?: SharedV4ProviderMetadata | undefined } & (
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'file'; mediaType: string; data: string }
  | { type: 'custom'; kind: `${string}.${string}` }
  /** `input` is the model's text where that is not JSON. */
  | { type: 'tool-call'; toolCallId: string; toolName: string; input: unknown }
);

export type TurnToolCall = Extract<TurnPart, { type: 'tool-call' }>;

/** The output of a `model.*` call: what the model said in this turn, as plain JSON. */
export interface Turn {
  content: TurnPart[];
  usage: Usage;
  finishReason: 'stop' | 'length' | 'tool-calls' | 'other';
}

/** These two hold a hook's replacement to the outline, and cost nothing per message. */
export const TURN_INPUT_SCHEMA: JsonSchema = {
  type: 'object',
  required: ['model', 'messages', 'tools', 'settings'],
  properties: {
    model: { type: 'string' },
    messages: { type: 'array' },
    tools: { type: 'array' },
    settings: { type: 'object' },
  },
};

export const TURN_SCHEMA: JsonSchema = {
  type: 'object',
  required: ['content', 'usage', 'finishReason'],
  properties: { content: { type: 'array' }, usage: { type: 'object' }, finishReason: { type: 'string' } },
};

export function textOf(turn: Turn): string {
  let text = '';
  for (const part of turn.content) if (part.type === 'text') text += part.text;
  return text;
}

export function toolCallsOf(turn: Turn): TurnToolCall[] {
  return turn.content.filter((part) => part.type === 'tool-call');
}
