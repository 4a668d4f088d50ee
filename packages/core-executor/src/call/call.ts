import { Context, type Frame } from '../context/context.ts';
import { Scope } from '../context/scope.ts';
import { ModuleTimeoutError } from '../errors/call-errors.ts';
import type { Definition } from '../modules/definition.ts';
import type { Module } from '../modules/module.ts';
import { blankError } from '../redact/blank-error.ts';
import { REDACTED_VALUE, Secrets } from '../redact/secrets.ts';
import { addPrefixedTexts } from '../redact/texts.ts';
import type { Contract } from '../schema/compile.ts';
import type { Host } from './host.ts';
import type { CallMemo, CallOptions } from './options.ts';

/** One move of a call. After a pause, it gets what was waited for. */
export type Step = (call: Call, awaited: unknown) => void;

/** What a call had worked out of its input when it had to wait. */
interface Findings {
  readonly definition: Definition;
  readonly parsedInput: unknown;
  readonly sensitive: string[] | undefined;
  readonly secrets: Secrets | null | undefined;
  redacted: unknown;
}

type FilledMemo = CallMemo & { readonly findings?: Findings };

let idPrefix: string | undefined;
let idCount = 0;

/**
 * What is known about one call: its values, its deadline and its secrets. The steps read and write it.
 * Every field starts with a value, so that all calls have one shape and the steps stay fast.
 */
export abstract class Call extends Scope implements Frame {
  readonly host: Host;
  readonly moduleId: string;
  /** False when no such module is registered; `definition` is then a stand-in that never runs. */
  readonly found: boolean;
  readonly definition: Definition;
  readonly options: CallOptions;
  readonly context: Context;
  readonly startedAt: number;

  stage: 'admission' | 'before' | 'approval' | 'module' = 'admission';
  /** How many middlewares the call has reached, and how many of them it has passed on its way out. */
  entered = 0;
  exited = 0;
  /** Hooks see values as they were given, so that a replacement is never parsed twice. */
  input: unknown = undefined;
  parsedInput: unknown = undefined;
  output: unknown = undefined;
  parsedOutput: unknown = undefined;

  deadline = Infinity;
  protected timeout = 0;

  private madeId: string | undefined = undefined;
  private madeKey: string | undefined = undefined;
  private sensitive: string[] | undefined = undefined;
  /** Null once it is known that there are none. */
  private knownSecrets: Secrets | null | undefined = undefined;

  constructor(
    host: Host,
    moduleId: string,
    definition: Definition,
    found: boolean,
    caller: Context,
    options: CallOptions,
  ) {
    // Read first: an object that is filled without a call in between is cheaper to build.
    const startedAt = host.deadlines.clock.now();
    super(caller.scope);
    this.host = host;
    this.startedAt = startedAt;
    this.moduleId = moduleId;
    this.found = found;
    this.definition = definition;
    this.options = options;
    this.context = new Context(caller.trace, caller, moduleId, this, this);
  }

  get id(): string {
    idPrefix ??= crypto.randomUUID().slice(0, 8);
    this.madeId ??= `${idPrefix}-${++idCount}`;
    return this.madeId;
  }

  get idempotencyKey(): string {
    const given = this.options.idempotencyKey;
    this.madeKey ??= typeof given === 'function' ? given.call(this.options) : (given ?? crypto.randomUUID());
    return this.madeKey;
  }

  /** Without a module there is no schema to say which fields are sensitive. */
  get redactedInput(): unknown {
    if (!this.found) return REDACTED_VALUE;
    const { findings } = this;
    const redacted = findings?.redacted ?? this.definition.input.redact(this.input, this.secrets);
    if (findings) findings.redacted = redacted;
    return redacted;
  }

  /** What the memo has, if it is of this module and this very input. */
  private get findings(): Findings | undefined {
    const memo: FilledMemo | undefined = this.options.memo;
    return memo?.findings?.definition === this.definition && memo.input === this.input
      ? memo.findings
      : undefined;
  }

  fillMemo(memo: CallMemo): void {
    const { definition, input, parsedInput, sensitive, knownSecrets: secrets } = this;
    const findings = { definition, parsedInput, sensitive, secrets, redacted: this.findings?.redacted };
    Object.assign(memo, { input, findings } satisfies FilledMemo);
  }

  /** The sensitive values of this call and of those above it. */
  get secrets(): Secrets | undefined {
    if (this.knownSecrets === undefined) {
      const { caller, trace } = this.context;
      const texts = this.sensitive?.slice() ?? [];
      addPrefixedTexts(this.input, texts);
      this.knownSecrets = Secrets.of(texts, caller?.frame ? caller.frame.secrets : trace.secrets) ?? null;
    }
    return this.knownSecrets ?? undefined;
  }

  get globalDeadline(): number | undefined {
    return this.definition.longRunning ? undefined : this.startedAt + this.allowance();
  }

  /** How long the global timeout leaves this call, from its start. */
  private allowance(): number {
    if (this.definition.longRunning) return Infinity;
    const outer = this.context.caller?.frame?.globalDeadline;
    const left = outer === undefined ? this.host.limits.globalTimeout : outer - this.startedAt;
    return this.options.timeout === undefined ? left : Math.max(left, this.timeout);
  }

  now(): number {
    return this.host.deadlines.clock.now();
  }

  setInput(input: unknown): void {
    this.input = input;
    const findings = this.options.memo && this.findings;
    if (findings) {
      this.parsedInput = findings.parsedInput;
      this.sensitive = findings.sensitive;
      this.knownSecrets = findings.secrets;
    } else this.noteSensitive(this.definition.input, input);
  }

  /** What was secret in the old input stays so. */
  replaceInput(input: unknown): void {
    this.sensitive ??= [];
    addPrefixedTexts(this.input, this.sensitive);
    this.knownSecrets = undefined;
    this.setInput(input);
  }

  /** Marked values are noted at once, since a module may change its input before it fails. */
  noteSensitive(contract: Contract, value: unknown): void {
    if (!contract.hasSensitive) return;
    this.sensitive ??= [];
    contract.collectSensitive(value, this.sensitive);
    this.knownSecrets = undefined;
  }

  /** Sets the deadline, and refuses a call whose caller has ended or run out of time. */
  startClock(): void {
    const { startedAt } = this;
    this.timeout = this.host.limits.timeoutOf(this.moduleId, this.definition, this.options.timeout);
    this.deadline = startedAt + Math.min(this.timeout, this.allowance());
    const reason = this.parent?.abortReason(startedAt);
    if (reason !== undefined) throw reason;
    if (this.deadline <= startedAt) throw this.timeoutError();
  }

  throwIfAborted(now?: number): void {
    const reason = this.abortReason(now);
    if (reason !== undefined) throw reason;
  }

  call(target: string | Module, input: unknown, context: Context): Promise<unknown> {
    return this.host.call(target, input, context);
  }

  /** Goes on with `next` once `pending` is fulfilled, unless the call has ended by then. */
  abstract pause(pending: PromiseLike<unknown>, next: Step): void;

  /** Ends the call with the output that it has. */
  abstract succeed(): void;

  abstract untimed<T>(wait: PromiseLike<T>): Promise<T>;

  logError(message: string, error: unknown): void {
    try {
      this.host.logger.error(message, blankError(error, this.secrets));
    } catch {
      // A broken logger has nowhere to be reported, and must not leave the call unsettled.
    }
  }

  protected timeoutError(): ModuleTimeoutError {
    const isGlobal = this.timeout > this.allowance();
    return new ModuleTimeoutError(this.moduleId, isGlobal ? this.host.limits.globalTimeout : this.timeout);
  }
}
