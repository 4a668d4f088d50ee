import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4Usage,
  SharedV4Warning,
} from '@ai-sdk/provider';
import type { Reply } from '@beddel/workflow-engine';
import type { TurnBuilder } from './turn-builder.ts';
import type { Watchdog } from './watchdog.ts';

/** How a provider says that its answer ended. A stream that broke off says nothing. */
export interface Ending {
  finishReason?: LanguageModelV4FinishReason;
  usage?: LanguageModelV4Usage;
  warnings?: readonly SharedV4Warning[];
}

/** Where one turn streams to. It outlasts retries and fallbacks, so that the turn starts once. */
export interface TurnStream {
  readonly reply: Reply;
  started: boolean;
}

export async function generate(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
  builder: TurnBuilder,
): Promise<Ending> {
  const result = await model.doGenerate(options);
  const json = result.structuredOutputText;
  for (const part of result.content) if (json === undefined || part.type !== 'text') builder.add(part);
  if (json !== undefined) builder.add({ type: 'text', text: json });
  return result;
}

export async function stream(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
  builder: TurnBuilder,
  target: TurnStream,
  watchdog: Watchdog,
): Promise<Ending> {
  const { reply } = target;
  const ending: Ending = {};
  watchdog.heard();
  const reader = watchdog.read((await model.doStream(options)).stream);
  if (!target.started && !watchdog.stopped) {
    target.started = true;
    reply.write({ type: 'start-step' });
  }

  for (;;) {
    const backlog = reply.backlog;
    if (backlog) {
      watchdog.rest();
      await backlog;
    }
    watchdog.heard();
    const { done, value: part } = await reader.read();
    if (done || watchdog.stopped) return ending;

    if (part.type === 'error') throw part.error;
    if (part.type === 'stream-start') ending.warnings = part.warnings;
    else if (part.type !== 'finish') builder.add(part);
    else {
      ending.finishReason = part.finishReason;
      ending.usage = part.usage;
    }
  }
}
