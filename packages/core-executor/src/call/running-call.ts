import type { Context } from '../context/context.ts';
import { ACLDeniedError } from '../errors/call-errors.ts';
import { Suspension } from '../errors/suspension.ts';
import type { Definition } from '../modules/definition.ts';
import { blankError } from '../redact/blank-error.ts';
import { Call, type Step } from './call.ts';
import type { Expiring } from './deadlines.ts';
import type { Host } from './host.ts';
import type { CallOptions } from './options.ts';
import { admit } from './pipeline.ts';
import { errorHooksOf, failureOf, isRecoverable, runErrorHooks } from './recovery.ts';
import { isObserved, reportFailure, reportStart, reportSuccess } from './report.ts';

/**
 * Drives a call through its steps, and settles it exactly once.
 * It runs synchronously until a step returns a promise; only then does it need a timer or a link to its caller.
 */
export class RunningCall extends Call implements Expiring {
  slot = -1;
  private state: 'running' | 'paused' | 'recovering' | 'ended' = 'running';
  private next: Step = admit;
  private promise: Promise<unknown> | undefined = undefined;
  private resolve: ((output: unknown) => void) | undefined = undefined;
  private reject: ((error: unknown) => void) | undefined = undefined;

  /** Written out, since the one that the compiler would add spreads `arguments`. */
  constructor(
    host: Host,
    moduleId: string,
    definition: Definition,
    found: boolean,
    caller: Context,
    options: CallOptions,
  ) {
    super(host, moduleId, definition, found, caller, options);
  }

  run(input: unknown): Promise<unknown> {
    this.setInput(input);
    if (isObserved(this)) reportStart(this);
    try {
      admit(this);
    } catch (error) {
      this.fail(error);
    }
    return this.promise as Promise<unknown>;
  }

  override abort(reason: Error): void {
    super.abort(reason);
    if (this.state === 'paused') this.fail(reason);
    else if (this.state === 'recovering') this.endWithError(reason);
  }

  expire(): void {
    this.abort(this.timeoutError());
  }

  async untimed<T>(wait: PromiseLike<T>): Promise<T> {
    const left = this.deadline - this.now();
    if (!this.definition.longRunning || left === Infinity) return wait;
    this.host.deadlines.remove(this);
    this.deadline = Infinity;
    try {
      return await wait;
    } finally {
      if (this.state === 'paused') {
        this.deadline = this.now() + left;
        this.host.deadlines.add(this);
      }
    }
  }

  protected override poll(now: number | undefined): void {
    if (now !== undefined && now >= this.deadline) this.expire();
  }

  protected override follow(own: AbortSignal): AbortSignal {
    if (this.state === 'ended') return super.follow(own);
    this.hold();
    return own;
  }

  /** Bound methods take less memory than closures, for as long as the call waits. */
  pause(pending: PromiseLike<unknown>, next: Step): void {
    this.next = next;
    Promise.resolve(pending).then(this.fulfilled.bind(this), this.rejected.bind(this));
    this.throwIfAborted();
    this.wait('paused');
  }

  /** A promise that settles after the call was aborted finds it no longer paused, and is ignored. */
  private fulfilled(value: unknown): void {
    if (this.state !== 'paused') return;
    this.state = 'running';
    try {
      this.next(this, value);
    } catch (error) {
      this.fail(error);
    }
  }

  private rejected(error: unknown): void {
    if (this.state === 'paused') this.fail(error);
  }

  private wait(state: 'paused' | 'recovering'): void {
    this.state = state;
    if (this.slot < 0) this.host.deadlines.add(this);
    if (this.promise !== undefined) return;
    this.promise = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.hold();
  }

  private fail(thrown: unknown): void {
    this.state = 'running';
    const { memo } = this.options;
    if (memo && this.stage === 'module' && Suspension.isInstance(thrown)) this.fillMemo(memo);
    // Neither holds any input, and no hook hears of them.
    if (Suspension.isInstance(thrown) || (this.stage === 'admission' && ACLDeniedError.isInstance(thrown))) {
      this.endWithError(thrown);
      return;
    }
    const error = blankError(thrown, this.secrets);
    const failure = failureOf(this, error);
    const hooks = errorHooksOf(this);
    if (hooks.length === 0) this.endWithError(failure);
    else if (this.hasTimeToRecover()) {
      this.wait('recovering');
      runErrorHooks(this, hooks, error, isRecoverable(this, error)).then(
        (recovered) => (recovered ? this.succeed() : this.endWithError(failure)),
        (invalid) => this.endWithError(blankError(invalid, this.secrets)),
      );
    } else {
      void runErrorHooks(this, hooks, error, false);
      this.endWithError(failure);
    }
  }

  /** After the call's own timeout, its hooks get as long again, within the global timeout. */
  private hasTimeToRecover(): boolean {
    const now = this.now();
    if (this.parent?.abortReason(now) !== undefined) return false;
    if (now >= this.deadline) {
      this.host.deadlines.remove(this);
      this.deadline = Math.min(now + this.timeout, this.globalDeadline ?? Infinity);
    }
    return now < this.deadline;
  }

  succeed(): void {
    if (!this.end()) return;
    if (isObserved(this)) reportSuccess(this);
    if (this.resolve) this.resolve(this.parsedOutput);
    else this.promise = Promise.resolve(this.parsedOutput);
  }

  private endWithError(error: unknown): void {
    if (!this.end()) return;
    if (isObserved(this)) reportFailure(this, error);
    if (this.reject) this.reject(error);
    else this.promise = Promise.reject(error);
  }

  /** Frees all that the call holds. False if it had ended already. */
  private end(): boolean {
    if (this.state === 'ended') return false;
    this.state = 'ended';
    this.host.deadlines.remove(this);
    this.deadline = Infinity;
    this.release();
    return true;
  }
}
