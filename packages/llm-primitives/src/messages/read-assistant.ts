import type { JSONObject, SharedV4ProviderOptions } from '@ai-sdk/provider';
import { isRecord } from '@beddel/core-executor/internal';
import { APPROVAL_PREFIX } from '@beddel/workflow-engine/internal';
import type { HostTest } from './file-hosts.ts';
import {
  type AssistantPart,
  addAssistantMessage,
  type Message,
  type ToolCallPart,
  type ToolOutput,
  toolOutput,
  toolResult,
} from './message.ts';
import { readFile } from './read-file.ts';
import { eachPart, type RawPart, textOf } from './read-parts.ts';
import { providerSafeName } from './tool-identifiers.ts';

const UNFINISHED: ToolOutput = { type: 'error-text', value: 'This call did not finish, and has no result.' };
const REFUSED: ToolOutput = { type: 'error-text', value: 'This call was refused.' };

/**
 * The metadata by which providers recognise their own earlier output. A client's other metadata is dropped,
 * since providers read it as options, and some copy it into the request.
 */
const SIGNATURES: ReadonlySet<string> = new Set([
  'thoughtSignature',
  'signature',
  'redactedData',
  'redactedContent',
  'itemId',
  'phase',
  'reasoningEncryptedContent',
  'reasoning_details',
]);

/** Reads the assistant's side of a history back into turns. Its tool calls are a record: none is ever run. */
export class AssistantHistory {
  readonly #messages: Message[];
  readonly #allowsHost: HostTest;
  readonly #outputs = new Map<string, ToolOutput>();
  #parts: AssistantPart[] = [];
  #calls: ToolCallPart[] = [];

  constructor(messages: Message[], allowsHost: HostTest) {
    this.#messages = messages;
    this.#allowsHost = allowsHost;
  }

  read(message: RawPart, at: number): void {
    if (message.role === 'tool') {
      eachPart(message, at, (part, type) => {
        if (type === 'tool-result') this.#outputs.set(textOf(part, 'toolCallId'), storedOutput(part.output));
      });
      return;
    }
    this.close();
    if ((message.parts ?? message.content ?? null) === null) return;
    eachPart(message, at, (part, type) => this.#add(part, type, message.parts !== undefined));
  }

  /** Ends the turn. An open call gets an error result: to drop it would leave its siblings unsigned. */
  close(): void {
    if (this.#parts.length > 0) {
      addAssistantMessage(this.#messages, this.#parts);
      this.#parts = [];
    }
    if (this.#calls.length > 0) {
      const content = this.#calls.map((call) =>
        toolResult(call, this.#outputs.get(call.toolCallId) ?? UNFINISHED),
      );
      this.#messages.push({ role: 'tool', content });
      this.#calls = [];
    }
    if (this.#outputs.size > 0) this.#outputs.clear();
  }

  #add(part: RawPart, type: string, fromUi: boolean): void {
    if (type === 'step-start') {
      this.close();
    } else if (type === 'text' || type === 'reasoning') {
      if (fromUi && this.#calls.length > 0) this.close();
      this.#parts.push({ type, text: textOf(part), providerOptions: signaturesOf(part) });
    } else if (type === 'file') {
      this.#parts.push({ ...readFile(part, this.#allowsHost), providerOptions: signaturesOf(part) });
    } else if (type === (fromUi ? 'dynamic-tool' : 'tool-call')) {
      this.#addCall(part, textOf(part, 'toolName'));
    } else if (fromUi && type.startsWith('tool-')) {
      this.#addCall(part, type.slice('tool-'.length));
    }
  }

  #addCall(part: RawPart, name: string): void {
    const toolCallId = textOf(part, 'toolCallId');
    if (toolCallId.startsWith(APPROVAL_PREFIX)) return;
    const call: ToolCallPart = {
      type: 'tool-call',
      toolCallId,
      toolName: providerSafeName(name),
      input: isRecord(part.input) ? part.input : {},
      providerOptions: signaturesOf(part),
    };
    this.#parts.push(call);
    this.#calls.push(call);
    const output = shownOutput(part);
    if (output) this.#outputs.set(toolCallId, output);
  }
}

function shownOutput({ state, output, errorText, preliminary }: RawPart): ToolOutput | undefined {
  if (state === 'output-available' && preliminary !== true) return toolOutput(output);
  if (state === 'output-error') return failedOutput(errorText);
  return state === 'output-denied' ? REFUSED : undefined;
}

/** Whatever it claims to hold goes on as data, so a link in it is never followed. */
function storedOutput(output: unknown): ToolOutput {
  if (!isRecord(output)) return toolOutput(output);
  if (output.type === 'execution-denied') return REFUSED;
  if (output.type === 'error-text' || output.type === 'error-json') return failedOutput(output.value);
  return toolOutput(output.type === 'text' || output.type === 'json' ? output.value : output);
}

function failedOutput(error: unknown): ToolOutput {
  const value = typeof error === 'string' ? error : JSON.stringify(error);
  return { type: 'error-text', value: value || 'This call failed.' };
}

function signaturesOf(part: RawPart): SharedV4ProviderOptions | undefined {
  const metadata = part.callProviderMetadata ?? part.providerMetadata ?? part.providerOptions;
  if (!isRecord(metadata)) return undefined;
  const kept: [string, JSONObject][] = [];
  for (const [provider, fields] of Object.entries(metadata)) {
    const signatures = isRecord(fields) ? Object.entries(fields).filter(([key]) => SIGNATURES.has(key)) : [];
    if (signatures.length > 0) kept.push([provider, Object.fromEntries(signatures) as JSONObject]);
  }
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
