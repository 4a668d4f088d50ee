import { CancelledError } from '../errors/call-errors.ts';

export type AbortListener = (reason: Error) => void;

/**
 * A node in the tree of cancellation. A scope always knows its parent, but its parent knows it only
 * while something under it waits, so a finished scope needs no clean-up.
 *
 * A bundler may load this class twice and mix both in one tree, which `#private` members would forbid.
 */
export class Scope {
  readonly parent: Scope | undefined;
  protected reason: Error | undefined = undefined;
  private held = false;
  /** The children that it knows form a list, which unlike a `Set` takes no memory or hashing. */
  private lastChild: Scope | undefined = undefined;
  private older: Scope | undefined = undefined;
  private younger: Scope | undefined = undefined;
  private listeners: Set<AbortListener> | undefined = undefined;
  private controller: AbortController | undefined = undefined;
  private madeSignal: AbortSignal | undefined = undefined;

  constructor(parent: Scope | undefined) {
    this.parent = parent;
  }

  /** Why this scope or one above it has ended. Given the time, it notices a deadline whose timer is late. */
  abortReason(now?: number): Error | undefined {
    for (let scope: Scope | undefined = this; scope !== undefined; scope = scope.parent) {
      if (scope.reason === undefined) scope.poll(now);
      if (scope.reason !== undefined) return scope.reason;
    }
    return undefined;
  }

  abort(reason: Error): void {
    if (this.reason !== undefined) return;
    this.reason = reason;
    const { listeners = [] } = this;
    const children: Scope[] = [];
    for (let child = this.lastChild; child !== undefined; child = child.older) children.push(child);
    this.listeners = undefined;
    this.relink();
    for (const child of children.reverse()) child.abort(reason);
    this.controller?.abort(reason);
    for (const listener of listeners) listener(reason);
  }

  onAbort(listener: AbortListener): () => void {
    const reason = this.abortReason();
    if (reason === undefined) {
      this.listeners ??= new Set();
      this.listeners.add(listener);
      this.relink();
    } else listener(reason);
    return () => {
      if (this.listeners?.delete(listener)) this.relink();
    };
  }

  get signal(): AbortSignal {
    if (this.madeSignal === undefined) {
      const reason = this.abortReason();
      this.controller = new AbortController();
      if (reason !== undefined) this.controller.abort(reason);
      this.madeSignal = this.follow(this.controller.signal);
    }
    return this.madeSignal;
  }

  /** Aborts this scope if its own cause has come about unannounced. */
  protected poll(_now: number | undefined): void {}

  /** Makes `own` abort with the parent too. With no end in sight, the link has to be a weak one. */
  protected follow(own: AbortSignal): AbortSignal {
    return this.parent === undefined ? own : AbortSignal.any([own, this.parent.signal]);
  }

  /** From now until `release`, an abort above reaches this scope at once. */
  protected hold(): void {
    if (this.parent === undefined) return;
    this.held = true;
    this.relink();
  }

  /** Drops the hold and the listeners. Scopes below that still wait stay linked. */
  protected release(): void {
    if (!this.held && this.listeners === undefined) return;
    this.held = false;
    this.listeners = undefined;
    this.relink();
  }

  protected get isWanted(): boolean {
    return this.held || this.lastChild !== undefined || Boolean(this.listeners?.size);
  }

  protected relink(): void {
    const { parent } = this;
    if (parent === undefined) return;
    const linked = this.younger !== undefined || parent.lastChild === this;
    if (this.isWanted === linked) return;
    if (linked) parent.drop(this);
    else parent.adopt(this);
    parent.relink();
  }

  private adopt(child: Scope): void {
    child.older = this.lastChild;
    if (child.older) child.older.younger = child;
    this.lastChild = child;
  }

  private drop(child: Scope): void {
    const { older, younger } = child;
    if (older) older.younger = younger;
    if (younger) younger.older = older;
    else this.lastChild = older;
    child.older = undefined;
    child.younger = undefined;
  }
}

/**
 * A signal carries its scope. As the value of a `WeakMap`, the scope would keep it alive until a full collection.
 * It lies behind a function, or else a log of the signal would show the input of every call that waits.
 */
const SCOPE: unique symbol = Symbol('beddel.scope');

/** The root for a caller's signal. Any number of calls share one listener on it, and none while all are idle. */
export class SignalScope extends Scope {
  readonly #source: AbortSignal;
  #listening = false;

  private constructor(source: AbortSignal) {
    super(undefined);
    this.#source = source;
  }

  static of(signal: AbortSignal & { [SCOPE]?: () => SignalScope }): SignalScope {
    const known = signal[SCOPE];
    if (known) return known();
    const scope = new SignalScope(signal);
    // Unlike an assignment, this does not throw on a sealed signal, which then gets a scope for each context.
    Reflect.set(signal, SCOPE, () => scope);
    return scope;
  }

  override get signal(): AbortSignal {
    return this.#source;
  }

  protected override poll(): void {
    if (this.#source.aborted) this.abort(new CancelledError(this.#source.reason));
  }

  protected override relink(): void {
    if (this.isWanted === this.#listening) return;
    this.#listening = this.isWanted;
    if (this.#listening) this.#source.addEventListener('abort', this.#onAbort);
    else this.#source.removeEventListener('abort', this.#onAbort);
  }

  readonly #onAbort = (): void => this.poll();
}
