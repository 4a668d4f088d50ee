import type { LanguageModelV4FinishReason, LanguageModelV4Usage, SharedV4Warning } from '@ai-sdk/provider';
import type { Context, Module } from '@beddel/core-executor';
import type { Frame, Price, Usage } from '@beddel/workflow-engine';
import { backoff, pause } from '@beddel/workflow-engine/internal';
import type { LinkedFiles } from '../messages/linked-files.ts';
import { type Meter, wasRefused, withinBudget } from './budgeted.ts';
import { callOptions } from './call-options.ts';
import type { ModelSource } from './catalog.ts';
import { modelError, providerFailure } from './failures.ts';
import { type Ending, generate, stream, type TurnStream } from './request.ts';
import { TURN_INPUT_SCHEMA, TURN_SCHEMA, type Turn, type TurnInput } from './turn.ts';
import { TurnBuilder } from './turn-builder.ts';
import { Watchdog } from './watchdog.ts';

const FIRST_BACKOFF = 500;
const MAX_WARNINGS = 20;

export interface Patience {
  /** The time for one turn with its retries, in milliseconds. */
  readonly timeout: number;
  /** The longest silence of a stream. */
  readonly idleTimeout: number;
  readonly maxRetries: number;
}

/** What a turn needs that is not data. */
export interface TurnArgument {
  readonly frame: Frame;
  readonly key: string;
  readonly price: Price | undefined;
  readonly stream: TurnStream | undefined;
  /** The tool call ids that are in use. */
  readonly callIds: Set<string>;
  readonly files: LinkedFiles;
}

/** One turn of a model, as a module. An error has `details.streamed` if the client has seen part of the turn. */
export class ModelModule implements Module<TurnInput, Turn> {
  readonly moduleId: string;
  readonly timeout: number;
  readonly inputSchema: Module['inputSchema'] = TURN_INPUT_SCHEMA;
  readonly outputSchema: Module['outputSchema'] = TURN_SCHEMA;
  readonly annotations: Module['annotations'] = { readonly: true };
  readonly longRunning = true;
  readonly #source: ModelSource;
  readonly #patience: Patience;
  readonly #warned = new Set<string>();

  constructor(source: ModelSource, patience: Patience) {
    this.moduleId = `model.${source.name}`;
    this.timeout = patience.timeout;
    this.#source = source;
    this.#patience = patience;
  }

  execute(input: TurnInput, context: Context, argument: unknown): Promise<Turn> {
    const turn = argument as TurnArgument;
    const { frame, key, price } = turn;
    if (!frame.budget) return this.#take(input, context, turn, undefined);
    return withinBudget({ frame, budget: frame.budget, key, price, context }, input, (capped, meter) =>
      this.#take(capped, context, turn, meter),
    );
  }

  async #take(
    input: TurnInput,
    context: Context,
    turn: TurnArgument,
    meter: Meter | undefined,
  ): Promise<Turn> {
    let deadline = performance.now() + this.timeout;

    for (let attempt = 1; ; attempt++) {
      const queue = turn.frame.run.pace(this.#source.name, context);
      if (queue) {
        const left = deadline - performance.now();
        await context.untimed(queue);
        deadline = performance.now() + left;
      }
      const builder = new TurnBuilder(turn.stream?.reply, turn.callIds);
      let wait: number;
      try {
        meter?.sent();
        const ending = await this.#request(input, context, turn, builder);
        meter?.answered(usageOf(ending.usage));
        return this.#settle(ending, builder, input.model, turn);
      } catch (error) {
        context.throwIfAborted();
        const failure = providerFailure(error);
        const { retryable, retryAfter } = failure.details;
        if (builder.streamed) failure.details.streamed = true;
        if (wasRefused(error)) meter?.refused();
        if (!retryable || builder.streamed || attempt > this.#patience.maxRetries) throw failure;
        wait = typeof retryAfter === 'number' ? retryAfter : backoff(attempt, FIRST_BACKOFF);
        if (performance.now() + wait >= deadline) throw failure;
      } finally {
        // After an abort the reply may have ended, and the engine closes what is open.
        if (!context.aborted) builder.close();
      }
      turn.frame.emit({ type: 'model.retry', model: input.model, attempt, wait });
      await pause(wait, context);
    }
  }

  #request(input: TurnInput, context: Context, turn: TurnArgument, builder: TurnBuilder): Promise<Ending> {
    // A blocking call is silent until it is done, so only its deadline bounds it.
    const watchdog = new Watchdog(turn.stream ? this.#patience.idleTimeout : Number.POSITIVE_INFINITY);
    return watchdog.guard(context, async () => {
      const model = await this.#source.load(input.model);
      const messages = await turn.files.inline(input.messages, model, watchdog.signal);
      context.throwIfAborted();
      const options = callOptions(input, messages, model, watchdog.signal);
      return turn.stream
        ? stream(model, options, builder, turn.stream, watchdog)
        : generate(model, options, builder);
    });
  }

  #settle(ending: Ending, { content }: TurnBuilder, model: string, { frame, stream }: TurnArgument): Turn {
    for (const warning of ending.warnings ?? []) this.#warn(warning, model, frame);
    const usage = usageOf(ending.usage);
    const { unified, raw }: LanguageModelV4FinishReason = ending.finishReason ?? {
      unified: 'interrupted',
      raw: undefined,
    };
    // Under a budget, a call without usage is reported with what it was counted as.
    if (frame.listening && (!frame.budget || usage.totalTokens !== undefined))
      frame.emit({ type: 'model.end', model, usage, finishReason: unified });

    // Providers of earlier specifications report a stream that broke off as `other`, with no reason of their own.
    const unexplained = unified === 'other' && (content.length === 0 || (stream && raw === undefined));
    if (unified === 'content-filter' || unified === 'error' || unified === 'interrupted' || unexplained) {
      const cause = new Error(`The finish reason of ${model} was ${raw ?? 'missing'}.`);
      throw unified === 'content-filter'
        ? modelError('MODEL_BLOCKED', "The model's safety filter blocked the answer.", cause)
        : modelError('MODEL_FAILED', 'The model gave no complete answer.', cause);
    }
    return { content, usage, finishReason: unified };
  }

  /** A setting that the provider ignores is worth one line in the log, and not one for each call. */
  #warn(warning: SharedV4Warning, model: string, frame: Frame): void {
    const key = JSON.stringify(warning);
    if (this.#warned.has(key) || this.#warned.size >= MAX_WARNINGS) return;
    this.#warned.add(key);
    frame.run.logger.warn(`The provider of ${model} warns about the step ${frame.path}.`, warning);
  }
}

function usageOf(usage: LanguageModelV4Usage | undefined): Usage {
  const inputTokens = usage?.inputTokens.total;
  const outputTokens = usage?.outputTokens.total;
  if (inputTokens === undefined && outputTokens === undefined) return {};
  return { inputTokens, outputTokens, totalTokens: (inputTokens ?? 0) + (outputTokens ?? 0) };
}
