import { setTimeout as sleep } from 'node:timers/promises';
import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  LanguageModelV4Text,
  LanguageModelV4ToolCall,
  LanguageModelV4Usage,
} from '@ai-sdk/provider';
import { convertAsyncIteratorToReadableStream } from '@ai-sdk/provider-utils';
import { describeResult } from './describe-result.ts';
import { HELP, pickTool } from './pick-tool.ts';

/** Slow enough to watch a reply stream, and to stop it. */
const MS_PER_WORD = 18;

const NO_USAGE: LanguageModelV4Usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

type Turn = LanguageModelV4Text | LanguageModelV4ToolCall;

/** Lets the demo run with no key. It matches keywords, but its tool calls and their results are real. */
export const ruleBasedModel: LanguageModelV4 = {
  specificationVersion: 'v4',
  provider: 'demo',
  modelId: 'rule-based',
  supportedUrls: {},
  async doGenerate(options) {
    const turn = nextTurn(options);
    return { content: [turn], finishReason: reasonOf(turn), usage: NO_USAGE, warnings: [] };
  },
  async doStream(options) {
    return { stream: convertAsyncIteratorToReadableStream(partsOf(nextTurn(options), options.abortSignal)) };
  },
};

/** A user's message gets a tool call, and a tool's result gets put into words. */
function nextTurn({ prompt }: LanguageModelV4CallOptions): Turn {
  const last = prompt.at(-1);
  if (last?.role === 'tool') {
    const results = last.content.filter((part) => part.type === 'tool-result');
    return { type: 'text', text: results.map(describeResult).join('\n\n') };
  }
  const texts = last?.role === 'user' ? last.content.filter((part) => part.type === 'text') : [];
  const call = pickTool(texts.map((part) => part.text).join(' '));
  if (!call) return { type: 'text', text: HELP };
  const { toolName, input } = call;
  return { type: 'tool-call', toolCallId: crypto.randomUUID(), toolName, input: JSON.stringify(input) };
}

async function* partsOf(
  turn: Turn,
  signal: AbortSignal | undefined,
): AsyncGenerator<LanguageModelV4StreamPart> {
  if (turn.type === 'tool-call') {
    yield turn;
  } else {
    yield { type: 'text-start', id: 'reply' };
    for (const word of turn.text.split(/(?<= )/)) {
      await sleep(MS_PER_WORD, undefined, { signal });
      yield { type: 'text-delta', id: 'reply', delta: word };
    }
    yield { type: 'text-end', id: 'reply' };
  }
  yield { type: 'finish', finishReason: reasonOf(turn), usage: NO_USAGE };
}

function reasonOf(turn: Turn): LanguageModelV4FinishReason {
  return { unified: turn.type === 'text' ? 'stop' : 'tool-calls', raw: undefined };
}
