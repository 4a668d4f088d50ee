import type { Awaitable } from '../awaitable.ts';
import type { Context } from '../context/context.ts';
import type { ApprovalPolicy } from '../modules/module.ts';

/** The executor fills it when a module has to wait. Nobody may edit the input from then on. */
export interface CallMemo {
  /** The call's final input. */
  readonly input?: unknown;
}

/** For whatever runs modules on behalf of others, such as the workflow engine. `context.call` inherits none of it. */
export interface CallOptions {
  /** The third parameter of `execute`. */
  argument?: unknown;
  /** Copied to this call's events. */
  path?: string;
  /** Becomes `context.idempotencyKey`. A function is called as a method, when that is first read. */
  idempotencyKey?: string | (() => string);
  /** Replaces the module's and the default timeout, and lifts the global one if that is shorter. */
  timeout?: number;
  /** Skips the `before` hooks, which ran before the call had to wait. */
  resumed?: boolean;
  /** Starts empty. Given again with its `input`, it spares a call that had to wait from reading that input again. */
  memo?: CallMemo | undefined;
  /**
   * Runs just before the module, and takes over approval: it returns to let the call go on.
   * `input` is final but not parsed, and `approval` is the policy if this input needs one.
   * No hook can recover what it throws.
   */
  gate?(input: unknown, approval: ApprovalPolicy | undefined, context: Context): Awaitable<void>;
}
