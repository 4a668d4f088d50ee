import {
  type CallEvent,
  CancelledError,
  Context,
  type Executor,
  type Identity,
  type Logger,
} from '@beddel/core-executor';
import type { BeddelOptions } from '../contract/app.ts';
import type { EngineReport, RunEvent, RunListener } from '../contract/events.ts';
import type { RunInfo } from '../contract/frame.ts';
import type { ChunkSink } from '../stream/chunks.ts';
import { Message } from '../stream/message.ts';
import { newestUserText } from './user-text.ts';

export interface RunSettings {
  readonly agentId: string;
  readonly input: unknown;
  readonly options: BeddelOptions;
  readonly executor: Executor;
  readonly logger: Logger;
  readonly identity: Identity | null | undefined;
  readonly signal: AbortSignal | undefined;
  readonly chatId: string | undefined;
  readonly traceId: string | undefined;
  readonly listeners: readonly RunListener[];
  /** The environment variables that the run may read, whose values no event or error may show. */
  readonly env: readonly string[];
  readonly sink: ChunkSink | undefined;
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
  readonly listening: boolean;
  /** Whether a client is shown the steps' states. */
  readonly watched: boolean;
  readonly #listeners: readonly RunListener[];
  readonly #sink: ChunkSink | undefined;
  #id: string | undefined;
  #reply: Message | undefined;

  constructor(settings: RunSettings) {
    this.agentId = settings.agentId;
    this.input = settings.input;
    this.options = settings.options;
    this.executor = settings.executor;
    this.logger = settings.logger;
    this.identity = settings.identity ?? null;
    this.chatId = settings.chatId;
    this.listening = settings.listeners.length > 0;
    this.watched = settings.sink !== undefined;
    this.#listeners = settings.listeners;
    this.#sink = settings.sink;
    this.context = Context.create({
      identity: this.identity,
      signal: settings.signal,
      traceId: settings.traceId,
      onEvent: this.listening ? (event: CallEvent) => this.#tell({ ...event, runId: this.id }) : undefined,
      secrets: settings.env.length > 0 ? settings.env.flatMap((name) => process.env[name] || []) : undefined,
    }).branch();
  }

  get id(): string {
    this.#id ??= crypto.randomUUID();
    return this.#id;
  }

  get traceId(): string {
    return this.context.traceId;
  }

  get message(): string | undefined {
    return newestUserText(this.input);
  }

  get reply(): Message {
    this.#reply ??= new Message(
      this.#sink,
      this.listening ? (delta) => this.emit({ type: 'reply.text', delta }) : undefined,
    );
    return this.#reply;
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
