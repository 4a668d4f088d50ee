import type { Context } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import type { Frame, Price, Spending, Usage } from '@beddel/workflow-engine';
import type { Turn, TurnInput } from './turn.ts';

/** Roughly what providers count for a picture or a page. */
const TOKENS_PER_FILE = 1000;
/** For the key and the punctuation around a field or an item. */
const TOKENS_PER_PART = 0.5;
const FREE: Usage = { inputTokens: 0, outputTokens: 0 };

/** Hears what becomes of a turn's requests. */
export interface Meter {
  sent(): void;
  answered(usage: Usage): void;
  /** The provider turned the request down, which costs nothing. */
  refused(): void;
}

export interface BudgetedTurn {
  readonly frame: Frame;
  readonly budget: Spending;
  readonly key: string;
  readonly price: Price | undefined;
  readonly context: Context;
}

/** Takes a turn only once its cost has been set aside, with its output capped to that. However it ends, it is counted. */
export async function withinBudget(
  { frame, budget, key, price, context }: BudgetedTurn,
  input: TurnInput,
  take: (input: TurnInput, meter: Meter) => Promise<Turn>,
): Promise<Turn> {
  const { instructions, messages, tools, output, settings } = input;
  const inputTokens = Math.ceil(estimateTokens([instructions, messages, tools, output]));
  const request = {
    path: `${frame.path}:${key}`,
    price,
    inputTokens,
    maxOutputTokens: settings.maxOutputTokens,
    context,
  };
  const reservation = await context.untimed(budget.reserve(request));

  let usage = FREE;
  let counted: Usage | undefined;
  const settle = (): Usage => {
    if (counted) return counted;
    counted = reservation.settle(usage);
    if (counted.estimated)
      frame.emit({ type: 'model.end', model: input.model, usage: counted, finishReason: 'other' });
    return counted;
  };
  const meter: Meter = {
    sent() {
      usage = {};
    },
    answered(reported) {
      usage = reported;
    },
    refused() {
      usage = FREE;
    },
  };
  // An aborted call is counted before the step that aborted it goes on.
  const stopListening = context.onAbort(settle);
  try {
    const turn = await take(
      { ...input, settings: { ...settings, maxOutputTokens: reservation.maxOutputTokens } },
      meter,
    );
    return { ...turn, usage: settle() };
  } finally {
    stopListening();
    settle();
  }
}

/** Whether a request failed before any model worked on it. */
export function wasRefused(error: unknown): boolean {
  return (
    isRecord(error) &&
    ((typeof error.statusCode === 'number' && error.statusCode >= 400) ||
      error.code === 'MODEL_NOT_CONFIGURED')
  );
}

/** A token is about four bytes of UTF-8, in most scripts. */
function estimateTokens(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value) / 4;
  if (Array.isArray(value))
    return value.reduce((sum, item) => sum + TOKENS_PER_PART + estimateTokens(item), 0);
  if (!isRecord(value)) return 0;
  if (value.type === 'file') return TOKENS_PER_FILE;
  let tokens = 0;
  for (const key in value)
    if (key !== 'providerOptions') tokens += TOKENS_PER_PART + estimateTokens(value[key]);
  return tokens;
}
