import { ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import type { Frame, Reply } from '@beddel/workflow-engine';
import { LinkedFiles } from '../messages/linked-files.ts';
import { type AssistantPart, addAssistantMessage, type Message } from '../messages/message.ts';
import { providerSafeName } from '../messages/tool-identifiers.ts';
import type { TurnArgument } from '../models/model-module.ts';
import type { ModelSettings, OfferedTool, Turn, TurnInput, TurnPart } from '../models/turn.ts';
import type { CheckedModel } from './check-models.ts';
import type { CheckedLlm } from './check-step.ts';
import type { LlmResult } from './result.ts';

type DialogueArgument = Omit<TurnArgument, 'key' | 'price'>;

/** One run of a step, from the side of its model: the messages so far, and who answers next. */
export class Dialogue {
  readonly messages: Message[];
  readonly usage: LlmResult['usage'] = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  turns = 0;
  readonly #step: CheckedLlm;
  readonly #frame: Frame;
  readonly #reply: Reply | undefined;
  readonly #instructions: string | undefined;
  readonly #settings: ModelSettings;
  readonly #files: LinkedFiles;
  readonly #callIds: Set<string>;
  /** A model that failed is not asked again in this step. */
  #rank = 0;

  constructor(step: CheckedLlm, frame: Frame, reply: Reply | undefined) {
    const { instructions, messages } = step.prompt(frame);
    this.messages = messages;
    this.#step = step;
    this.#frame = frame;
    this.#reply = reply;
    this.#instructions = instructions;
    this.#settings = step.settings(frame);
    this.#files = new LinkedFiles(step.allowsHost);
    this.#callIds = reply?.toolCallIds ?? new Set();
    for (const message of messages) {
      if (message.role === 'tool') for (const result of message.content) this.#callIds.add(result.toolCallId);
    }
  }

  /** Has the model take a turn, and adds what it said to the messages. */
  async ask(tools: readonly OfferedTool[]): Promise<Turn> {
    // Structured output may need repair, and text that was sent cannot be withdrawn.
    const reply = this.#step.output ? undefined : this.#reply;
    const argument: DialogueArgument = {
      frame: this.#frame,
      stream: reply && { reply, started: false },
      callIds: this.#callIds,
      files: this.#files,
    };
    this.turns++;
    const turn = await this.#firstToAnswer(tools, argument);
    const unstreamed = reply ? undefined : this.#reply;
    if (unstreamed)
      await this.#frame.once(`start${this.turns}`, () => unstreamed.write({ type: 'start-step' }));

    this.usage.inputTokens += turn.usage.inputTokens ?? 0;
    this.usage.outputTokens += turn.usage.outputTokens ?? 0;
    this.usage.totalTokens += turn.usage.totalTokens ?? 0;
    // A turn that a hook or a store supplied has claimed no ids.
    for (const part of turn.content) if (part.type === 'tool-call') this.#callIds.add(part.toolCallId);
    addAssistantMessage(this.messages, turn.content.map(asHistory));
    return turn;
  }

  async #firstToAnswer(tools: readonly OfferedTool[], argument: DialogueArgument): Promise<Turn> {
    const frame = this.#frame;
    for (;;) {
      const { callee, model } = this.#step.models[this.#rank] as CheckedModel;
      const key = this.#rank === 0 ? `turn${this.turns}` : `turn${this.turns}.fallback${this.#rank}`;
      try {
        return (await frame.call(callee, this.#input(model, tools), {
          key,
          argument: { ...argument, key, price: callee.model?.price },
        })) as Turn;
      } catch (error) {
        const next = this.#step.models[this.#rank + 1];
        if (!next || frame.interrupts(error) || !anotherMayAnswer(error, argument)) throw error;
        this.#rank++;
        await frame.once(key, () => {
          const { logger, traceId } = frame.run;
          logger.warn(
            `${model} failed in ${frame.path}, so ${next.model} takes over (trace ${traceId}).`,
            error,
          );
        });
      }
    }
  }

  /** Copied far enough that a hook which edits it in place changes this turn alone. */
  #input(model: string, tools: readonly OfferedTool[]): TurnInput {
    const { toolChoice, ...settings } = this.#settings;
    return {
      model,
      instructions: this.#instructions,
      messages: [...this.messages],
      tools: tools.map((tool) => ({ ...tool })),
      output: this.#step.output?.json,
      settings: toolChoice && this.turns === 1 ? { ...settings, toolChoice } : settings,
    };
  }
}

function anotherMayAnswer(error: unknown, { stream }: DialogueArgument): boolean {
  if (!ModuleError.isInstance(error)) return false;
  // The executor's timeout cannot say whether text had gone out.
  if (error.code === 'MODULE_TIMEOUT') return stream === undefined;
  return (error.code === 'MODEL_FAILED' || error.code === 'MODEL_RATE_LIMITED') && !error.details.streamed;
}

function asHistory({ providerMetadata: providerOptions, ...part }: TurnPart): AssistantPart {
  if (part.type === 'file') return { ...part, data: { type: 'data', data: part.data }, providerOptions };
  if (part.type !== 'tool-call') return { ...part, providerOptions };
  // Providers refuse a history in which a call has a name or arguments that they would not have allowed.
  const input = isRecord(part.input) ? part.input : {};
  return { ...part, toolName: providerSafeName(part.toolName), input, providerOptions };
}
