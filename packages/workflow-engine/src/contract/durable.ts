import type { Awaitable, Identity } from '@beddel/core-executor';
import type { Usage } from './events.ts';
import type { RunStatus } from './store.ts';

/** Whose runs, approvals or threads are meant. No identity means those that scripts made without one. */
export interface Caller {
  identity?: Identity | null | undefined;
}

export interface Paging {
  limit?: number | undefined;
  /** The `next` of the page before. */
  after?: string | undefined;
}

export interface Approval {
  readonly id: string;
  readonly runId: string;
  /** Absent for an `approval` step. */
  readonly moduleId?: string;
  readonly input?: unknown;
  readonly message: string;
  /** The id of the run's owner. */
  readonly requestedBy: string | null;
  /** Someone else with one of these decides. If there are none, the owner does. */
  readonly roles: readonly string[];
  /** In ISO 8601, as are all times here. */
  readonly expiresAt: string;
}

export interface Decision {
  readonly approved: boolean;
  readonly by: string | null;
  readonly comment: string | null;
}

export interface RunSummary {
  readonly id: string;
  readonly agentId: string;
  readonly status: RunStatus;
  readonly createdAt: string;
  readonly updatedAt: string;
}

export interface RunView extends RunSummary {
  readonly result?: unknown;
  readonly error?: { readonly code: string; readonly message: string; readonly traceId: string };
  /** The calls that may or may not have had their effect. */
  readonly inDoubt?: readonly { readonly path: string; readonly moduleId: string; readonly input: unknown }[];
}

/** A call or a wait in a run's journal. */
export interface RunRecord {
  readonly path: string;
  /** Absent for an `approval` or a `sleep` step. */
  readonly moduleId?: string;
  readonly state: 'started' | 'waiting' | 'sleeping' | 'ok' | 'failed';
  readonly startedAt: string;
  /** Milliseconds, waits included. */
  readonly duration?: number;
  /** While it is `sleeping`. */
  readonly wakesAt?: string;
  /** While it is `waiting`. */
  readonly approvalId?: string;
  readonly usage?: Usage;
  readonly error?: { readonly code: string; readonly message: string };
}

export type Resolution = { readonly path: string } & (
  | { readonly retry: true }
  | { readonly result: unknown }
);

/** Where a run stands, for a scheduler. */
export interface RunProgress {
  readonly ended: boolean;
  /** Milliseconds until it is next due. Undefined if only a person can wake it. */
  readonly dueIn: number | undefined;
}

/** With an `identity`, `get` and `cancel` answer as they would to that remote caller. */
export interface Runs {
  get(runId: string, caller?: Caller): Promise<RunView>;
  list(
    query?: Paging & { status?: RunStatus | undefined },
  ): Promise<{ runs: RunSummary[]; next: string | undefined }>;
  records(runId: string): Promise<RunRecord[]>;
  /** A run that another instance holds stops when that instance next writes, or renews its lease. */
  cancel(runId: string, caller?: Caller): Promise<RunView>;
  /** Settles a call that is in doubt. The run goes on behind the answer. */
  resolve(runId: string, resolution: Resolution): Promise<void>;
  /** Runs it in this process, if it is due, until it ends or has to wait. This is what a worker calls. */
  advance(runId: string): Promise<RunProgress>;
}

export interface ApprovalQuery extends Caller {
  /** Everyone's, with sealed values redacted. */
  all?: boolean;
  /** Only this run's. An unknown run has none. */
  runId?: string | undefined;
}

export interface Approvals {
  /** Those that this caller may decide, newest first. */
  list(query?: ApprovalQuery): Promise<Approval[]>;
  page(query?: ApprovalQuery & Paging): Promise<{ approvals: Approval[]; next: string | undefined }>;
  /** Answers once the decision is stored. The run goes on behind it. */
  decide(
    id: string,
    decision: { approved: boolean; comment?: string | null | undefined },
    caller?: Caller,
  ): Promise<Decision & { readonly id: string; readonly runId: string }>;
}

/** A message in the form that `useChat` keeps. */
export interface ThreadMessage {
  readonly id: string;
  readonly role: 'user' | 'assistant';
  readonly parts: Record<string, unknown>[];
}

export interface ThreadSummary {
  readonly id: string;
  readonly agentId: string;
  readonly title: string;
  readonly updatedAt: string;
}

export interface Threads {
  list(query?: Caller & Paging): Promise<{ threads: ThreadSummary[]; next: string | undefined }>;
  get(chatId: string, caller?: Caller): Promise<{ messages: ThreadMessage[] }>;
  /** Cancels the chat's runs, and deletes them with the thread. */
  delete(chatId: string, caller?: Caller): Promise<void>;
}

export interface Streams {
  /** Replays the chat's latest journaled run whole, and follows it if it is still going. Undefined if there is none. */
  resume(chatId: string, caller?: Caller & { signal?: AbortSignal }): Promise<Response | undefined>;
  /** Cancels that run. False if there is none. */
  cancel(chatId: string, caller?: Caller): Promise<boolean>;
}

/** Decides when and where runs resume. `{}` leaves both to the app's own calls of `recover()`. */
export interface Scheduler {
  /** Called when the store is first used. `recover` continues whatever is due, and never rejects. */
  start?(recover: () => Promise<void>): void;
  /** Has a worker call `app.runs.advance` for a run that is due. With it, this instance runs none itself. */
  dispatch?(runId: string): Awaitable<void>;
  close?(): Awaitable<void>;
}
