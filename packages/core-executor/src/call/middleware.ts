import type { Context } from '../context/context.ts';

type Fields = Record<string, unknown>;

/**
 * Hooks around every call. Extend this class, or pass a plain object with any of its methods.
 * A hook may be async. What it returns replaces the value and is validated again; `undefined` and `null` change nothing.
 */
export class Middleware {
  /** Runs before the module, in the order of registration. A throw here refuses the call. */
  before?(moduleId: string, input: Fields, context: Context): unknown;
  /** Runs after the module, in reverse order. */
  after?(moduleId: string, input: Fields, output: Fields, context: Context): unknown;
  /** Runs in reverse order when the module or a hook fails. The first value returned becomes the call's output. */
  onError?(moduleId: string, input: Fields, error: unknown, context: Context): unknown;
}

export type BeforeHook = NonNullable<Middleware['before']>;
export type AfterHook = NonNullable<Middleware['after']>;

export class BeforeMiddleware extends Middleware {
  constructor(hook: BeforeHook) {
    super();
    this.before = hook;
  }
}

export class AfterMiddleware extends Middleware {
  constructor(hook: AfterHook) {
    super();
    this.after = hook;
  }
}
