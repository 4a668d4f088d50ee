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
import { nextMove } from './rules.ts';

/** Slow enough to watch a reply stream, and to stop it. */
const MS_PER_TURN = 120;
const MS_PER_WORD = 18;

interface Turn {
  readonly part: LanguageModelV4Text | LanguageModelV4ToolCall;
  readonly finishReason: LanguageModelV4FinishReason;
  readonly usage: LanguageModelV4Usage;
}

/** Lets the demo run with no key. It matches keywords, but its tool calls and their results are real. */
export const ruleBasedModel: LanguageModelV4 = {
  specificationVersion: 'v4',
  provider: 'demo',
  modelId: 'rule-based',
  supportedUrls: {},
  async doGenerate(options) {
    const { part, ...ending } = await takeTurn(options);
    return { content: [part], ...ending, warnings: [] };
  },
  async doStream(options) {
    const parts = streamOf(await takeTurn(options), options.abortSignal);
    return { stream: convertAsyncIteratorToReadableStream(parts) };
  },
};

async function takeTurn(options: LanguageModelV4CallOptions): Promise<Turn> {
  await sleep(MS_PER_TURN, undefined, { signal: options.abortSignal });
  const move = nextMove(options);
  const [read, written] = [tokensIn([options.prompt, options.tools]), tokensIn(move)];
  return {
    part:
      'text' in move
        ? { type: 'text', ...move }
        : { type: 'tool-call', toolCallId: crypto.randomUUID(), ...move, input: JSON.stringify(move.input) },
    finishReason: { unified: 'text' in move ? 'stop' : 'tool-calls', raw: undefined },
    usage: {
      inputTokens: { total: read, noCache: read, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: written, text: written, reasoning: 0 },
    },
  };
}

/** It has no tokenizer, so four characters count as a token. */
function tokensIn(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / 4);
}

async function* streamOf(
  { part, ...ending }: Turn,
  signal: AbortSignal | undefined,
): AsyncGenerator<LanguageModelV4StreamPart> {
  if (part.type === 'tool-call') {
    yield part;
  } else {
    yield { type: 'text-start', id: 'reply' };
    for (const word of part.text.split(/(?<= )/)) {
      await sleep(MS_PER_WORD, undefined, { signal });
      yield { type: 'text-delta', id: 'reply', delta: word };
    }
    yield { type: 'text-end', id: 'reply' };
  }
  yield { type: 'finish', ...ending };
}
