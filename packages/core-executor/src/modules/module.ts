import type { Awaitable } from '../awaitable.ts';
// biome-ignore lint/suspicious/noImportCycles: types alone, since a module is given a context and a context calls modules
import type { Context } from '../context/context.ts';
import type { Schema, StandardSchema } from '../schema/types.ts';
import type { Duration } from '../text/duration.ts';

export interface ModuleAnnotations {
  readonly readonly?: boolean;
  readonly idempotent?: boolean;
  readonly destructive?: boolean;
  /** Approval for every call. */
  readonly requires_approval?: boolean;
  readonly requiresApproval?: boolean;
  readonly [key: string]: unknown;
}

export interface ApprovalPolicy<In = unknown> {
  /** Only `false` lets the call go ahead unasked. Without `when`, every call needs approval. */
  when?(input: In, context: Context): Awaitable<boolean>;
  readonly roles?: readonly string[];
  readonly expires?: Duration;
  readonly message?: string;
}

/** A function, with what the executor needs to govern it. It is read once, at its first use. */
export interface Module<In = unknown, Out = unknown> {
  /** Needed when the module itself is handed to `call`. */
  readonly moduleId?: string;
  readonly description?: string | null;
  readonly inputSchema?: Schema | undefined;
  readonly outputSchema?: Schema | undefined;
  /** In milliseconds. Replaces the default timeout; the global one still applies. */
  readonly timeout?: number | undefined;
  readonly annotations?: ModuleAnnotations | null;
  readonly approval?: true | ApprovalPolicy<In> | undefined;
  /**
   * For agents and model calls. Neither the default nor the global timeout bounds it,
   * and each call that it makes starts a fresh global timeout.
   */
  readonly longRunning?: boolean;
  execute(input: In, context: Context, argument?: unknown): Awaitable<Out>;
  readonly halves?: Halves | undefined;
}

/**
 * For a module whose `execute` only reshapes another function's result. The executor then runs the two halves
 * itself, which spares an async call a promise.
 */
export interface Halves {
  /** The method that they stand for. Once a subclass or a spy has replaced it, they are left unused. */
  readonly of: unknown;
  run(input: unknown, context: Context): unknown;
  toOutput(value: unknown): unknown;
}

/** What a call of `Target` takes. A schema that parses stands between the caller and `execute`. */
export type InputOf<Target> = Target extends { readonly inputSchema: StandardSchema<infer Input, unknown> }
  ? Input
  : Target extends { execute(input: infer Input, ...rest: never[]): unknown }
    ? Input
    : unknown;

/** What a call of `Target` gives. */
export type OutputOf<Target> = Target extends { readonly outputSchema: StandardSchema<unknown, infer Output> }
  ? Output
  : Target extends { execute(...parameters: never[]): infer Output }
    ? Awaited<Output>
    : Record<string, unknown>;
