import { InvalidInputError, type ModuleError } from '@beddel/core-executor';
import { callerError } from '../contract/errors.ts';
import type { Usage } from '../contract/events.ts';
import type { BudgetLimits, Price, Reservation, Spending, SpendingRequest } from '../contract/spending.ts';

const DEFAULT_OUTPUT_CAP = 4096;
const MEASURES = ['modelCalls', 'tokens', 'usd'] as const;
/** Sums of prices are not exact in binary. */
const SLACK = 1e-9;

export type Amount = Record<(typeof MEASURES)[number], number>;

/** Where a journaled run notes what it spends, so that a resumed one goes on from there. */
export interface Ledger {
  spentUnder(path: string): Amount | undefined;
  /** Resolves once it is stored. */
  charge(path: string, amount: Amount): Promise<void>;
  /** Stored with whatever comes next. */
  correct(path: string, amount: Amount): void;
}

export function nothing(): Amount {
  return { modelCalls: 0, tokens: 0, usd: 0 };
}

export function add(sum: Amount, amount: Amount, sign: 1 | -1 = 1): Amount {
  for (const measure of MEASURES) sum[measure] += sign * amount[measure];
  return sum;
}

/** A price that is not a number would make every sum NaN, and no budget would hold. */
export function checkPrices(prices: Readonly<Record<string, Price>> = {}): void {
  for (const [model, price] of Object.entries(prices)) {
    if ([price?.input, price?.output].every((dollars) => Number.isFinite(dollars) && dollars >= 0)) continue;
    throw new InvalidInputError(
      `The price of \`${model}\` must be \`{ input, output }\`, in dollars for a million tokens.`,
    );
  }
}

function costOf(input: number, output: number, price: Price | undefined): Amount {
  return {
    modelCalls: 1,
    tokens: input + output,
    usd: price ? (input * price.input + output * price.output) / 1e6 : 0,
  };
}

/** One agent's budget in one run. Money is set aside before a call starts, so calls that run at once cannot overspend. */
export class Budget implements Spending {
  readonly #limits: BudgetLimits;
  readonly #agentId: string;
  readonly #ledger: Ledger | undefined;
  /** This budget and those above it. */
  readonly #chain: readonly Budget[];
  /** The calls of the whole chain that wait for room, in order. Each gives whether it has stopped waiting. */
  readonly #queue: Set<() => boolean>;
  readonly #spent: Amount;
  readonly #reserved: Amount = nothing();

  constructor(
    limits: BudgetLimits,
    agentId: string,
    path: string,
    outer: Budget | undefined,
    ledger: Ledger | undefined,
  ) {
    this.#limits = limits;
    this.#agentId = agentId;
    this.#ledger = ledger;
    this.#chain = outer ? [this, ...outer.#chain] : [this];
    this.#queue = outer ? outer.#queue : new Set();
    this.#spent = { ...(ledger?.spentUnder(path) ?? nothing()) };
  }

  async reserve(request: SpendingRequest): Promise<Reservation> {
    const { path, price, inputTokens } = request;
    const cap = await this.#takeTurn(request);
    const reserved = costOf(inputTokens, cap ?? 0, price);
    const settle = (usage: Usage): Usage => {
      const input = usage.inputTokens ?? inputTokens;
      const output = usage.outputTokens ?? cap ?? 0;
      const cost = costOf(input, output, price);
      for (const budget of this.#chain) {
        add(budget.#reserved, reserved, -1);
        add(budget.#spent, cost);
      }
      this.#ledger?.correct(path, add(cost, reserved, -1));
      this.#drain();
      const estimated = usage.inputTokens === undefined || usage.outputTokens === undefined;
      return {
        inputTokens: input,
        outputTokens: output,
        totalTokens: input + output,
        ...(estimated && { estimated }),
      };
    };
    try {
      // A crash during the call then leaves it counted.
      await this.#ledger?.charge(path, reserved);
    } catch (error) {
      settle({ inputTokens: 0, outputTokens: 0 });
      throw error;
    }
    return { maxOutputTokens: cap, settle };
  }

  /** Gives the call's output cap, once its cost has been set aside. */
  #takeTurn(request: SpendingRequest): Promise<number | undefined> {
    request.context.throwIfAborted();
    return new Promise((resolve, reject) => {
      const tryNow = (): boolean => {
        const cap = request.maxOutputTokens ?? this.#capFor(request);
        const cost = costOf(request.inputTokens, cap ?? 0, request.price);
        const short = this.#chain.filter((budget) => budget.#shortOf(cost));
        const hopeless = short.find((budget) => budget.#reserved.modelCalls === 0);
        if (short.length > 0 && !hopeless) return false;
        stopListening();
        if (hopeless) reject(hopeless.#exceeded(cost));
        else {
          for (const budget of this.#chain) add(budget.#reserved, cost);
          resolve(cap);
        }
        return true;
      };
      const stopListening = request.context.onAbort((reason) => {
        this.#queue.delete(tryNow);
        reject(reason);
      });
      this.#queue.add(tryNow);
      this.#drain();
    });
  }

  #drain(): void {
    for (const tryNow of this.#queue) {
      if (!tryNow()) return;
      this.#queue.delete(tryNow);
    }
  }

  /** What running calls have reserved is left out of it: waiting for them is better than an answer cut short. */
  #capFor({ inputTokens, price }: SpendingRequest): number | undefined {
    let cap: number | undefined;
    for (const budget of this.#chain) {
      const { tokens, usd } = budget.#limits;
      if (tokens === undefined && usd === undefined) continue;
      const byTokens = (tokens ?? Number.POSITIVE_INFINITY) - budget.#spent.tokens - inputTokens;
      const dollars =
        (usd ?? Number.POSITIVE_INFINITY) - budget.#spent.usd - costOf(inputTokens, 0, price).usd;
      const byPrice = price?.output ? (dollars * 1e6) / price.output : Number.POSITIVE_INFINITY;
      cap = Math.max(1, Math.floor(Math.min(cap ?? DEFAULT_OUTPUT_CAP, byTokens, byPrice)));
    }
    return cap;
  }

  #shortOf(cost: Amount): keyof Amount | undefined {
    return MEASURES.find(
      (measure) =>
        this.#spent[measure] + this.#reserved[measure] + cost[measure] >
        (this.#limits[measure] ?? Number.POSITIVE_INFINITY) + SLACK,
    );
  }

  #exceeded(cost: Amount): ModuleError {
    const measure = this.#shortOf(cost) as keyof Amount;
    const details = {
      agentId: this.#agentId,
      measure,
      limit: this.#limits[measure],
      spent: this.#spent[measure],
      needed: cost[measure],
    };
    const error = callerError(
      'BUDGET_EXCEEDED',
      `The next model call does not fit \`budget.${measure}\` of the agent \`${this.#agentId}\`.`,
      details,
    );
    error.recoverable = false;
    return error;
  }
}
