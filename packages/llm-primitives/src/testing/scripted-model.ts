import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Content,
  LanguageModelV4FinishReason,
  LanguageModelV4GenerateResult,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import type { Awaitable } from '@beddel/core-executor';
import { providerSafeName } from '../messages/tool-identifiers.ts';

/** The tool's name may be written as in the agent's file, under `name` or the AI SDK's `toolName`. */
export type ScriptedToolCall = ({ name: string } | { toolName: string }) & {
  input?: unknown;
  toolCallId?: string;
};

/** What the model does in one turn. */
export interface ScriptedTurn {
  text?: string;
  /** Answered as JSON. */
  output?: unknown;
  toolCalls?: readonly ScriptedToolCall[];
  /** Fails the request, or the stream after its `text`. With a `statusCode` it counts as that HTTP answer. */
  error?: string | Error | { statusCode: number };
  finishReason?: LanguageModelV4FinishReason['unified'];
  /** Default: a token for every four characters. */
  usage?: { inputTokens?: number; outputTokens?: number };
}

/** What the model was asked. */
export interface ScriptedCall extends LanguageModelV4CallOptions {
  /** The text of the newest user message. */
  readonly text: string;
  readonly stream: boolean;
}

export type Script =
  readonly ScriptedTurn[] | ((call: ScriptedCall, index: number) => Awaitable<ScriptedTurn>);

export interface ScriptedModel extends LanguageModelV4 {
  /** Every call so far, in order. */
  readonly calls: ScriptedCall[];
}

/** A model for tests. It plays a list of turns in order, or asks a function for each. */
export function scriptedModel(script: Script): ScriptedModel {
  const calls: ScriptedCall[] = [];

  async function play(options: LanguageModelV4CallOptions, stream: boolean): Promise<Played> {
    options.abortSignal?.throwIfAborted();
    const call: ScriptedCall = { ...options, text: newestUserText(options), stream };
    const index = calls.push(call) - 1;
    const turn = typeof script === 'function' ? await script(call, index) : script[index];
    if (!turn) throw new Error(`The model's script has no turn ${index + 1}.`);
    const error = typeof turn.error === 'string' ? new Error(turn.error) : turn.error;
    if (error && !(stream && turn.text)) throw error;
    return { ...resultOf(turn, call, index), error };
  }

  return {
    specificationVersion: 'v4',
    provider: 'scripted',
    modelId: 'scripted',
    supportedUrls: {},
    calls,
    doGenerate: (options) => play(options, false),
    async doStream(options) {
      const parts = partsOf(await play(options, true));
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        pull(controller): void {
          const { done, value } = parts.next();
          if (done) controller.close();
          else controller.enqueue(value);
        },
      });
      return { stream };
    },
  };
}

type Played = LanguageModelV4GenerateResult & { error: unknown };

function newestUserText({ prompt }: LanguageModelV4CallOptions): string {
  const parts = prompt.findLast((message) => message.role === 'user')?.content ?? [];
  return parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
}

function resultOf(turn: ScriptedTurn, call: ScriptedCall, index: number): LanguageModelV4GenerateResult {
  const text = turn.output === undefined ? (turn.text ?? '') : JSON.stringify(turn.output);
  const toolCalls = (turn.toolCalls ?? []).map((toolCall, position) => ({
    type: 'tool-call' as const,
    toolCallId: toolCall.toolCallId ?? `call_${index + 1}_${position + 1}`,
    toolName: providerSafeName('name' in toolCall ? toolCall.name : toolCall.toolName),
    input: typeof toolCall.input === 'string' ? toolCall.input : JSON.stringify(toolCall.input ?? {}),
  }));
  const content: LanguageModelV4Content[] = text ? [{ type: 'text', text }, ...toolCalls] : toolCalls;
  const unified = turn.finishReason ?? (toolCalls.length > 0 ? 'tool-calls' : 'stop');
  const input = turn.usage?.inputTokens ?? tokensIn(JSON.stringify(call.prompt));
  const output =
    turn.usage?.outputTokens ?? tokensIn(text + toolCalls.map((toolCall) => toolCall.input).join(''));
  return {
    content,
    finishReason: { unified, raw: unified },
    usage: {
      inputTokens: { total: input, noCache: input, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: output, text: output, reasoning: 0 },
    },
    warnings: [],
  };
}

function tokensIn(text: string): number {
  return Math.ceil(text.length / 4);
}

/** Text comes a word at a time. */
function* partsOf({
  content,
  finishReason,
  usage,
  error,
}: Played): Generator<LanguageModelV4StreamPart, undefined> {
  yield { type: 'stream-start', warnings: [] };
  for (const part of content) {
    if (part.type === 'tool-call') yield part;
    if (part.type !== 'text') continue;
    yield { type: 'text-start', id: '0' };
    for (const delta of part.text.split(/(?<=\s)(?=\S)/)) yield { type: 'text-delta', id: '0', delta };
    yield { type: 'text-end', id: '0' };
  }
  yield error ? { type: 'error', error } : { type: 'finish', finishReason, usage };
}
