import { InvalidInputError } from '../errors/call-errors.ts';
// biome-ignore lint/suspicious/noImportCycles: types alone, since a module is given a context and a context calls modules
import type { InputOf, Module, OutputOf } from '../modules/module.ts';
import type { Secrets } from '../redact/secrets.ts';
import type { Identity } from './identity.ts';
import { Scope, SignalScope } from './scope.ts';
import { type ContextOptions, Trace } from './trace.ts';

/** The running call that a context belongs to. */
export interface Frame {
  readonly id: string;
  readonly idempotencyKey: string;
  readonly redactedInput: unknown;
  readonly secrets: Secrets | undefined;
  /** When the global timeout ends for the calls that this one makes. Undefined lets each start its own. */
  readonly globalDeadline: number | undefined;
  now(): number;
  call(target: string | Module, input: unknown, context: Context): Promise<unknown>;
  logError(message: string, error: unknown): void;
  untimed<T>(wait: PromiseLike<T>): Promise<T>;
}

/** Where a call stands: who it is for, what led to it, and whether it should go on. Start with `Context.create`. */
export class Context {
  readonly #trace: Trace;
  readonly #caller: Context | undefined;
  readonly #moduleId: string | null;
  readonly #depth: number;
  readonly #frame: Frame | undefined;
  #scope: Scope | undefined;

  /** @internal */
  constructor(
    trace: Trace,
    caller: Context | undefined,
    moduleId: string | null,
    scope: Scope | undefined,
    frame: Frame | undefined,
  ) {
    this.#trace = trace;
    this.#caller = caller;
    this.#moduleId = moduleId;
    this.#depth = caller === undefined ? 0 : caller.depth + 1;
    this.#scope = scope;
    this.#frame = frame;
  }

  /** A root context. It has no deadline of its own, and serves any number of calls. */
  static create(options?: ContextOptions): Context {
    const signal = options?.signal;
    return new Context(
      new Trace(options),
      undefined,
      null,
      signal ? SignalScope.of(signal) : undefined,
      undefined,
    );
  }

  get traceId(): string {
    return this.#trace.id;
  }

  get identity(): Identity | null {
    return this.#trace.identity;
  }

  get data(): Record<string, unknown> {
    return this.#trace.data;
  }

  /** The module that this context was made for; null at the root. */
  get moduleId(): string | null {
    return this.#moduleId;
  }

  /** The module that made this call; null when none did. */
  get callerId(): string | null {
    return this.#caller === undefined ? null : this.#caller.moduleId;
  }

  /** The length of `callChain`. */
  get depth(): number {
    return this.#depth;
  }

  /** The module ids from the outermost call to this one. */
  get callChain(): readonly string[] {
    const chain: string[] = [];
    for (let at: Context | undefined = this; at && at.moduleId !== null; at = at.caller)
      chain.push(at.moduleId);
    return chain.reverse();
  }

  /** The call's input as it may be logged; null outside a call. */
  get redactedInputs(): unknown {
    return this.#frame === undefined ? null : this.#frame.redactedInput;
  }

  /** The same for every attempt at one effect, when the caller says so; otherwise unique to this call. */
  get idempotencyKey(): string {
    return this.#frame === undefined ? this.traceId : this.#frame.idempotencyKey;
  }

  /** Aborts when the pending call times out or is cancelled. */
  get signal(): AbortSignal {
    this.#scope ??= new Scope(undefined);
    return this.#scope.signal;
  }

  /** Reads the clock, so it also turns true within a loop that never yields. */
  get aborted(): boolean {
    return this.#scope?.abortReason(this.#frame?.now()) !== undefined;
  }

  /** Throws what ended the call: a `ModuleTimeoutError`, a `CancelledError` or a branch's reason. */
  throwIfAborted(): void {
    const reason = this.#scope?.abortReason(this.#frame?.now());
    if (reason !== undefined) throw reason;
  }

  /** Listens until the call ends or the returned function is called. Fires at once if already aborted. */
  onAbort(listener: (reason: Error) => void): () => void {
    if (this.#scope === undefined) return () => {};
    return this.#scope.onAbort((reason) => {
      try {
        listener(reason);
      } catch (error) {
        if (this.#frame) this.#frame.logError('An abort listener failed', error);
        else console.error('An abort listener failed', error);
      }
    });
  }

  /** Waits for something, such as a place in a queue, while a `longRunning` call's own clock stands still. */
  untimed<T>(wait: PromiseLike<T>): Promise<T> {
    return this.#frame === undefined ? Promise.resolve(wait) : this.#frame.untimed(wait);
  }

  /** The context one step further down the call chain. */
  child(moduleId: string): Context {
    return new Context(this.#trace, this, moduleId, this.#scope, this.#frame);
  }

  /** The same place in the call chain, with a cancellation of its own. It needs no clean-up. */
  branch(): Context & { abort(reason: Error): void } {
    const scope = new Scope(this.#scope);
    const branch = new Context(this.#trace, this.#caller, this.#moduleId, scope, this.#frame);
    return Object.assign(branch, { abort: (reason: Error): void => scope.abort(reason) });
  }

  /** Calls another module through the same executor, as the module that holds this context. */
  call<Target extends string | Module>(target: Target, input?: InputOf<Target>): Promise<OutputOf<Target>>;
  call(target: string | Module, input?: unknown): Promise<unknown> {
    if (this.#frame !== undefined) return this.#frame.call(target, input, this);
    const message = 'This context belongs to no call; use executor.call(target, input, context)';
    return Promise.reject(new InvalidInputError(message));
  }

  /** @internal */
  get trace(): Trace {
    return this.#trace;
  }

  /** @internal */
  get caller(): Context | undefined {
    return this.#caller;
  }

  /** @internal */
  get scope(): Scope | undefined {
    return this.#scope;
  }

  /** @internal */
  get frame(): Frame | undefined {
    return this.#frame;
  }
}
