import type { Decision } from '../contract/durable.ts';
import { type Encoded, encode } from '../values/codec.ts';

// What stands here is a stored format, which users commit. Every later release has to read what this one writes.

export const FORMAT = 1;

/** Only a public error keeps its message. Any other may quote what a server alone should know. */
export interface CaseError {
  readonly code: string;
  readonly message?: string | undefined;
  readonly details?: Readonly<Record<string, Encoded>> | undefined;
}

export interface Outcome {
  output?: Encoded;
  error?: CaseError | undefined;
}

/** A model's turn, in place of an `output`. */
export interface Reply {
  /** Text alone, or a list of parts. */
  reply?: Encoded;
  finishReason?: string | undefined;
  usage?: Encoded;
}

/** A call or a wait. A replay reads the answer that it got, and works out anew what was asked. */
export interface CaseCall extends Outcome, Reply {
  readonly at: string;
  call?: string | undefined;
  input?: Encoded;
  /** What a model was sent, in place of an `input`. */
  request?: Encoded;
  /** What an `approval` step asked. */
  approval?: Encoded;
  decision?: Decision | 'expired' | undefined;
  sleep?: true;
  /** What hooks made of an agent's input and of its outcome. An agent's own outcome is never read. */
  before?: { readonly input?: Encoded; readonly error?: CaseError } | undefined;
  after?: Outcome | undefined;
  /** A failure elsewhere, or a timeout, came before its answer. */
  aborted?: true;
}

/** The `timeout` of a step or an agent with this id, at or under this path. */
export interface Timeout {
  readonly at: string;
  readonly of: string;
}

export interface Case {
  readonly format: number;
  readonly agent: string;
  readonly runId?: string | undefined;
  readonly chatId?: string | undefined;
  readonly identity?: Encoded;
  readonly input?: Encoded;
  readonly calls?: readonly CaseCall[] | undefined;
  readonly timedOut?: readonly Timeout[] | undefined;
  /** Attempts that failed after they had streamed, and so could not be repeated. */
  readonly streamed?: readonly string[] | undefined;
  readonly result?: Encoded;
  readonly error?: CaseError | undefined;
}

/** `$run.id` in a case that names none. */
export const RUN_ID = '00000000-0000-4000-8000-000000000000';

/** A value as a case holds it. */
export function written(value: unknown): Encoded {
  return value === undefined ? undefined : asJson(encode(value) ?? null);
}

/** A copy without the keys that are undefined. */
export function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
