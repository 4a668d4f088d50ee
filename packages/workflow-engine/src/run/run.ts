import {
  type CallEvent,
  CancelledError,
  Context,
  type Executor,
  type Identity,
  type Logger,
} from '@beddel/core-executor';
import type { BeddelOptions, RunOptions } from '../contract/app.ts';
import type { EngineReport, RunEvent, RunListener } from '../contract/events.ts';
import type { Callee, RunInfo } from '../contract/frame.ts';
import type { Limits } from '../contract/limits.ts';
import { Vault } from '../sealed/vault.ts';
import type { Rates } from '../spending/rates.ts';
import type { ChunkSink } from '../stream/chunks.ts';
import { Message } from '../stream/message.ts';
import type { Shown } from '../stream/shown.ts';
import { copyOf } from '../values/copy.ts';
import { newestUserText } from './user-text.ts';

export interface RunProgram {
  readonly agent: { readonly id: string; readonly callee: Callee };
  readonly seals: boolean;
  readonly executor: Executor;
  /** The environment variables that the run may read, whose values no event or error may show. */
  readonly env: readonly string[];
}

export interface RunHost {
  readonly options: BeddelOptions;
  readonly logger: Logger;
  readonly limits: Limits;
  readonly rates: Rates;
}

export interface RunSettings extends Omit<RunOptions, 'onEvent'> {
  readonly listeners?: readonly (RunListener | undefined)[];
  readonly journaled?: boolean;
  /** Where its message goes. */
  readonly sink?: ChunkSink;
  /** Whether a client is shown the steps' states. */
  readonly watched?: boolean;
  /** What the message holds from before a wait or a crash. */
  readonly shown?: Shown;
  /** Those that the steps have made so far, if some are not replayed. */
  readonly variableTexts?: Set<string> | undefined;
  /** Starts the ids of its text parts, so that they are not those of an earlier stretch. */
  readonly partPrefix?: string;
  /** A journaled run brings its own, and has sealed its input with it. */
  readonly vault?: Vault | undefined;
  /** What `$env` reads. Default: the process's variables. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Whom the ACL judges, if the identity has changed since the run began. */
  readonly judgedAs?: Identity | undefined;
}

/** What all the steps of one run share. Whatever may go unused is made when it is first read. */
export class Run implements RunInfo {
  readonly agentId: string;
  readonly input: unknown;
  readonly options: BeddelOptions;
  readonly executor: Executor;
  readonly logger: Logger;
  readonly identity: Identity | null;
  readonly chatId: string | undefined;
  readonly context: ReturnType<Context['branch']>;
  /** Absent unless the run can meet a sensitive field. */
  readonly vault: Vault | undefined;
  readonly listening: boolean;
  /** Whether a client is shown the steps' states. */
  readonly watched: boolean;
  readonly #listeners: RunListener[] = [];
  readonly #settings: RunSettings;
  readonly #rates: Rates;
  #id: string | undefined;
  #variableTexts: Set<string> | undefined;
  #reply: Message | undefined;
  #lent: WeakMap<object, unknown> | undefined;

  constructor(
    { options, logger, limits, rates }: RunHost,
    program: RunProgram,
    input: unknown,
    settings: RunSettings,
  ) {
    const { env } = program;
    this.agentId = program.agent.id;
    this.vault = settings.vault ?? (program.seals ? new Vault() : undefined);
    this.input =
      this.vault && !settings.vault
        ? this.vault.sealInput(input, program.agent.callee.module.inputSchema, limits.sealed)
        : input;
    this.#rates = rates;
    this.options = options;
    this.executor = program.executor;
    this.logger = logger;
    this.chatId = settings.chatId;
    this.watched = settings.watched === true;
    this.#settings = settings;
    this.#id = settings.runId;
    if (options.onEvent) this.#listeners.push(options.onEvent);
    for (const listener of settings.listeners ?? []) if (listener) this.#listeners.push(listener);
    this.listening = this.#listeners.length > 0;
    this.context = Context.create({
      identity: settings.judgedAs ?? settings.identity,
      signal: settings.signal,
      traceId: settings.traceId,
      onEvent: this.listening ? (event: CallEvent) => this.#tell({ ...event, runId: this.id }) : undefined,
      secrets: env.length > 0 ? env.flatMap((name) => process.env[name] || []) : undefined,
    }).branch();
    this.identity = settings.judgedAs ? (settings.identity ?? null) : this.context.identity;
  }

  get id(): string {
    this.#id ??= crypto.randomUUID();
    return this.#id;
  }

  get variableTexts(): Set<string> {
    this.#variableTexts ??= this.#settings.variableTexts ?? new Set();
    return this.#variableTexts;
  }

  variable(name: string): string | undefined {
    return (this.#settings.variables ?? process.env)[name];
  }

  lend<T>(value: T): T {
    if (!this.#settings.journaled || typeof value !== 'object' || value === null) return value;
    this.#lent ??= new WeakMap();
    if (!this.#lent.has(value)) this.#lent.set(value, copyOf(value));
    return this.#lent.get(value) as T;
  }

  get seals(): boolean {
    return this.vault !== undefined;
  }

  get traceId(): string {
    return this.context.traceId;
  }

  get message(): string | undefined {
    return newestUserText(this.input);
  }

  get reply(): Message {
    this.#reply ??= new Message(
      this.#settings.sink,
      this.listening ? (delta) => this.emit({ type: 'reply.text', delta }) : undefined,
      this.#settings.shown,
      this.#settings.partPrefix,
    );
    return this.#reply;
  }

  /** Closes what is open in the message, and says how it stands. */
  endReply(): { streamed: boolean; finishReason: string | undefined } {
    const reply = this.#settings.shown ? this.reply : this.#reply;
    reply?.closeParts();
    return { streamed: reply !== undefined && reply.shown > 0, finishReason: reply?.finishReason };
  }

  pace(model: string, context: Context): Promise<void> | undefined {
    return this.#rates.pace(model, context);
  }

  cancel(): void {
    this.context.abort(new CancelledError());
  }

  emit(report: EngineReport): void {
    if (!this.listening) return;
    this.#tell({
      ...report,
      runId: this.id,
      traceId: this.traceId,
      time: performance.timeOrigin + performance.now(),
    });
  }

  #tell(event: RunEvent): void {
    const failed = (error: unknown): void => this.logger.error('beddel: an event listener failed', error);
    for (const listener of this.#listeners) {
      try {
        const outcome: unknown = listener(event);
        if (outcome instanceof Promise) outcome.catch(failed);
      } catch (error) {
        failed(error);
      }
    }
  }
}
