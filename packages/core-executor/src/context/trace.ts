import { Secrets } from '../redact/secrets.ts';
import type { CallListener } from './events.ts';
import { completed, type Identity } from './identity.ts';

export interface ContextOptions {
  identity?: Identity | null;
  /** Aborting it cancels every call under the context. */
  signal?: AbortSignal;
  /** Shared by reference with every call under the context. */
  data?: Record<string, unknown>;
  traceId?: string;
  /** Hears every call under the context, besides the executor's own listeners. */
  onEvent?: CallListener;
  /** Text that is blanked in every event and error under the context. */
  secrets?: readonly string[];
}

/** What all contexts under one root share. Whatever costs something is made when it is first read. */
export class Trace {
  readonly identity: Identity | null;
  readonly onEvent: CallListener | undefined;
  readonly #secretTexts: readonly string[] | undefined;
  #secrets: Secrets | undefined;
  #id: string | undefined;
  #data: Record<string, unknown> | undefined;

  constructor(options: ContextOptions | undefined) {
    this.identity = options?.identity ? completed(options.identity) : null;
    this.onEvent = options?.onEvent;
    this.#secretTexts = options?.secrets;
    this.#id = options?.traceId;
    this.#data = options?.data;
  }

  get id(): string {
    this.#id ??= crypto.randomUUID();
    return this.#id;
  }

  get data(): Record<string, unknown> {
    this.#data ??= {};
    return this.#data;
  }

  get secrets(): Secrets | undefined {
    this.#secrets ??= Secrets.of(this.#secretTexts);
    return this.#secrets;
  }
}
