import type { Context } from '@beddel/core-executor';
import type { Usage } from './events.ts';

/** What an agent's `budget` may limit. */
export interface BudgetLimits {
  readonly tokens?: number | undefined;
  readonly modelCalls?: number | undefined;
  readonly usd?: number | undefined;
}

/** US dollars for a million tokens. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

export interface SpendingRequest {
  /** Of the call. */
  readonly path: string;
  readonly price: Price | undefined;
  readonly inputTokens: number;
  readonly maxOutputTokens: number | undefined;
  readonly context: Context;
}

export interface Reservation {
  /** The cap to send to the provider. */
  readonly maxOutputTokens: number | undefined;
  /** Must be called once. What `usage` leaves out is counted as it was reserved. Gives what was counted. */
  settle(usage: Usage): Usage;
}

/** The budgets that a step's model calls have to fit: its agent's, and those of the agents above it. */
export interface Spending {
  /** Waits for running calls to settle if need be, and then rejects with `BUDGET_EXCEEDED`. */
  reserve(request: SpendingRequest): Promise<Reservation>;
}
