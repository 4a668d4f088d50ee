import type { Awaitable } from '@beddel/core-executor';

export type RunStatus = 'running' | 'waiting' | 'in-doubt' | 'done' | 'failed' | 'cancelled';

export const RUN_STATUSES: readonly RunStatus[] = [
  'running',
  'waiting',
  'in-doubt',
  'done',
  'failed',
  'cancelled',
];

/** A conversation. Its id is its owner's own, so two owners may use the same one. */
export interface ChatKey {
  readonly owner: string;
  readonly chatId: string;
}

export interface StoredRun {
  readonly id: string;
  readonly agentId: string;
  readonly owner: string;
  readonly chatId: string | undefined;
  /** Its position in its chat's thread, if it was made with a turn. */
  readonly turn: number | undefined;
  readonly definitionId: string;
  readonly status: RunStatus;
  /** The fencing token: 1 when it is made, and one more with each claim. */
  readonly token: number;
  /** Milliseconds until it can be claimed: its lease runs out, or its wait ends. At most 0 if it can now. */
  readonly dueIn: number | undefined;
  /** `cancel` was called before it ended. */
  readonly cancelled: boolean;
  /** Set when it ends. */
  readonly outcome: string | undefined;
  readonly createdAt: number;
  /** When it was last made, claimed or released. */
  readonly updatedAt: number;
}

export interface NewRun {
  readonly id: string;
  readonly agentId: string;
  readonly owner: string;
  readonly chatId: string | undefined;
  /** Runs share a definition, which is stored once under its id. */
  readonly definition: { readonly id: string; readonly text: string };
  /** Entry 0 of its journal. */
  readonly start: string;
  readonly tickets: readonly NewTicket[];
  /** Makes it a turn of its chat's thread. */
  readonly turn: NewTurn | undefined;
  /** It is made `running`, leased for this long. */
  readonly leaseMs: number;
}

export interface NewTurn extends Pick<Turn, 'position' | 'promptId' | 'prompt'> {
  /** Drops the turns from `position` on. Otherwise there must be none. */
  readonly replaces: boolean;
  /** Becomes the thread's title if no turn comes before this one. */
  readonly title: string;
}

/** A user's message, and the answer that its run has given so far, or a stand-in for it while a large run waits. */
export interface Turn {
  readonly position: number;
  readonly promptId: string;
  readonly prompt: string;
  readonly reply: string | undefined;
}

export interface Thread {
  readonly id: string;
  /** Of its latest turn. */
  readonly agentId: string;
  readonly title: string;
  /** When its latest turn was made. */
  readonly updatedAt: number;
}

/** A part of a run that is found by its id and answered at most once: an approval, a call in doubt, a sealed value. */
export interface Ticket {
  readonly id: string;
  readonly runId: string;
  readonly body: string;
  readonly answer: string | undefined;
}

export interface NewTicket {
  /** Unique in the store. */
  readonly id: string;
  readonly body: string;
  /** Where it is listed until it is answered. */
  readonly inboxes: readonly string[];
}

/** Some of a run's tickets: those with these `ids`, and the one with the id `from` with all that were made later. */
export interface TicketFilter {
  readonly ids: readonly string[];
  readonly from: string;
}

/** What a run's holder writes, all or nothing. */
export interface Change {
  /** Appended to the journal, the first at index `from`. */
  readonly from: number;
  readonly entries: readonly string[];
  readonly tickets?: readonly NewTicket[];
  /** Gives these of its tickets this answer, unless they have one. */
  readonly withdraw?: { readonly ids: readonly string[]; readonly answer: string };
  /** The change must survive a power cut once this returns. Any other need only survive the process. */
  readonly flush?: boolean;
  /** Extends the lease to this long from now. */
  readonly leaseMs?: number;
  readonly release?: Release;
}

/** Gives up the lease. */
export interface Release {
  readonly status: Exclude<RunStatus, 'running'>;
  /** When a run that has not ended is next due. It is due at once if it was answered or cancelled since its claim. */
  readonly dueIn?: number | undefined;
  readonly outcome?: string | undefined;
  /** Takes the place of the run's checkpoint, which otherwise stays until the run ends. */
  readonly checkpoint?: string | undefined;
  /** For the run's turn, if that is still in its thread. Null drops that one turn, and a thread that is left empty. */
  readonly reply?: string | null | undefined;
}

/** Newest first. `next` is given to `after` for the page that follows, and is undefined on the last. */
export interface Page<T> {
  readonly items: T[];
  readonly next: string | undefined;
}

export interface PageQuery {
  readonly limit: number;
  /** A cursor that the store did not make gives an empty page. */
  readonly after?: string | undefined;
}

export interface RunsQuery extends PageQuery {
  readonly chat?: ChatKey;
  readonly statuses?: readonly RunStatus[];
  /** The store may leave out each `outcome`, which can be large. */
  readonly brief?: boolean;
}

/**
 * Where journaled runs are kept. Each method is atomic, also between processes, and costs the same
 * however many other runs there are. Times come from the store's own clock.
 *
 * A run's commits come one at a time. Ids, owners, inboxes and keys are at most 800 characters long.
 * They and all texts are well-formed Unicode without NUL, and are the engine's to read: the store keeps them
 * as they are. A store opens on first use, and again after `close`. It fails with a `ModuleError` whose
 * code is `STORE_FAILED` and whose message names the cause.
 */
export interface RunStore {
  /**
   * `exists`: a run has that id. `busy`: it has a turn, and either a run of that chat is `running`, or the
   * turn does not replace and the thread already has one at its position or later.
   */
  create(run: NewRun): Awaitable<'created' | 'exists' | 'busy'>;
  /** Leases a run that is due, and makes it `running`. Of several claims at once, one gets it. */
  claim(runId: string, leaseMs: number): Awaitable<StoredRun | undefined>;
  /**
   * Undefined, with nothing written, unless the run is `running` under this token; a lease that has run
   * out still counts until it is claimed. Entries and tickets that are already there are left as they
   * are, so a change may be sent twice. `due` is whether a run that it released is due at once.
   */
  commit(
    runId: string,
    token: number,
    change: Change,
  ): Awaitable<{ cancelled: boolean; due: boolean } | undefined>;
  /** Marks a run that has not ended, and wakes it: one that waits is due at once. Flushed. */
  cancel(runId: string): Awaitable<void>;
  /**
   * Answers a ticket that has no answer, and wakes its run. Gives the answer that stands, and whether
   * this call gave it; undefined if there is no such ticket. Flushed.
   */
  answer(ticketId: string, answer: string): Awaitable<{ answer: string; first: boolean } | undefined>;

  run(runId: string, query?: Pick<RunsQuery, 'brief'>): Awaitable<StoredRun | undefined>;
  /** By when they were made. The runs of a chat cost only as much as those that match. */
  runs(query: RunsQuery): Awaitable<Page<StoredRun>>;
  /** The ids of runs that can be claimed, the longest overdue first. */
  due(limit: number): Awaitable<string[]>;
  /** A run's journal from this index on, up to `limit` entries. */
  entries(runId: string, from: number, limit?: number): Awaitable<string[]>;
  /**
   * The last that a release gave. A store may keep none: each resume then reads the run's whole journal, and
   * the store may pass over `limit` in `entries` and `only` in `tickets`.
   */
  checkpoint?(runId: string): Awaitable<string | undefined>;
  definition(id: string): Awaitable<string | undefined>;
  ticket(id: string): Awaitable<Ticket | undefined>;
  /** A run's tickets, oldest first. */
  tickets(runId: string, only?: TicketFilter): Awaitable<Ticket[]>;
  /**
   * Those of an unfinished run's tickets that were made or answered while it had this token or a later one, oldest
   * first. With this, a large run's wake reads only what is new, and would miss an answer that is left out here.
   */
  ticketsSince?(runId: string, token: number): Awaitable<Ticket[]>;
  /** The unanswered tickets in any of these inboxes, each once. */
  inbox(query: PageQuery & { readonly inboxes: readonly string[] }): Awaitable<Page<Ticket>>;
  /** The `last` turns before a position, oldest first; or the one turn whose prompt has this id. */
  turns(
    chat: ChatKey,
    query:
      | { readonly before?: number | undefined; readonly last?: number | undefined }
      | { readonly promptId: string },
  ): Awaitable<Turn[]>;
  /** By their latest turn. */
  threads(query: PageQuery & { readonly owner: string }): Awaitable<Page<Thread>>;

  /** Deletes a chat's thread and all its runs, with their journals, checkpoints and tickets. */
  forget(chat: ChatKey): Awaitable<void>;
  /**
   * Deletes up to `limit` runs that ended more than `age` milliseconds ago, and gives how many. A thread
   * goes whole, even past the limit, and only once all of its chat's runs are that old. So do definitions
   * that no run has, and counts whose window is over.
   */
  prune(age: number, limit: number): Awaitable<number>;
  /** Counts one more under a key, in a window that starts with its first count. Gives the count and the time left. */
  count(key: string, windowMs: number): Awaitable<{ count: number; resetIn: number }>;
  /** A random secret that the store keeps apart from its data, for when `BEDDEL_SECRET` is not set. */
  secret?(): string;
  close(): Awaitable<void>;
}
