import type { JSONValue, SharedV4ProviderOptions } from '@ai-sdk/provider';
import { PublicError } from '@beddel/core-executor';

interface Annotated {
  /** What the provider attached to this part and needs back, such as a signature. */
  providerOptions?: SharedV4ProviderOptions | undefined;
}

export interface TextPart extends Annotated {
  type: 'text';
  text: string;
}

interface ReasoningPart extends Annotated {
  type: 'reasoning';
  text: string;
}

export interface FilePart extends Annotated {
  type: 'file';
  mediaType: string;
  filename?: string | undefined;
  /** Base64, or a link that has not been fetched. */
  data: { type: 'data'; data: string } | { type: 'url'; url: string };
}

interface CustomPart extends Annotated {
  type: 'custom';
  kind: `${string}.${string}`;
}

export interface ToolCallPart extends Annotated {
  type: 'tool-call';
  toolCallId: string;
  toolName: string;
  input: unknown;
}

export type ToolOutput = { type: 'text' | 'error-text'; value: string } | { type: 'json'; value: JSONValue };

export interface ToolResultPart {
  type: 'tool-result';
  toolCallId: string;
  toolName: string;
  output: ToolOutput;
}

export type AssistantPart = TextPart | ReasoningPart | FilePart | CustomPart | ToolCallPart;

/** The AI SDK's provider-level message, narrowed to what is plain JSON. */
export type Message =
  | { role: 'user'; content: (TextPart | FilePart)[] }
  | { role: 'assistant'; content: AssistantPart[] }
  | { role: 'tool'; content: ToolResultPart[] };

export function userMessage(text: string): Message {
  return { role: 'user', content: [{ type: 'text', text }] };
}

/** Adds what the assistant said. Providers refuse empty parts and messages, so only a signed part may be empty. */
export function addAssistantMessage(messages: Message[], parts: readonly AssistantPart[]): void {
  if (!parts.some((part) => part.type !== 'reasoning' && !isBlank(part))) return;
  messages.push({
    role: 'assistant',
    content: parts.filter((part) => part.providerOptions || !isBlank(part)),
  });
}

export function isBlank(part: AssistantPart): boolean {
  return (part.type === 'text' || part.type === 'reasoning') && part.text.trim() === '';
}

export function toolResult(call: ToolCallPart, output: ToolOutput): ToolResultPart {
  return { type: 'tool-result', toolCallId: call.toolCallId, toolName: call.toolName, output };
}

/** `value` must be plain JSON. */
export function toolOutput(value: unknown): ToolOutput {
  return typeof value === 'string'
    ? { type: 'text', value }
    : { type: 'json', value: (value ?? null) as JSONValue };
}

export function badInput(message: string, cause?: unknown): PublicError {
  return new PublicError(message, { code: 'INVALID_INPUT', cause });
}
