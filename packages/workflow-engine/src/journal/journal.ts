import { ModuleError } from '@beddel/core-executor';
import { messageOf } from '@beddel/core-executor/internal';
import type { Change, NewTicket, RunStore } from '../contract/store.ts';
import type { Transcript } from '../stream/transcript.ts';
import type { Entry } from './entries.ts';

/** How long a run may keep the event loop to itself, in milliseconds. */
const BREATH_EVERY = 20;

export interface JournalSettings {
  readonly store: RunStore;
  readonly runId: string;
  readonly token: number;
  readonly leaseMs: number;
  /** How many entries there are. */
  readonly length: number;
  readonly transcript: Transcript;
  /** The values that were sealed since it was last asked. */
  newlySealed(): readonly NewTicket[];
  onStored(change: Change): void;
  onCancel(): void;
  /** Nothing more can be written, so the run has to stop at once. */
  onFailure(error: ModuleError): void;
}

/**
 * Writes a run's entries, in order, under its lease. Whatever is added while a write is under way goes
 * into the next, so branches that run at once share their commits.
 */
export class Journal {
  readonly #settings: JournalSettings;
  /** What the store is not yet known to have. It stays here until then, for a last try to carry. */
  readonly #entries: string[] = [];
  readonly #tickets: NewTicket[] = [];
  #stored: number;
  #flush = false;
  #renewedAt: number = performance.now();
  #breathedAt: number = this.#renewedAt;
  #timer: NodeJS.Timeout | undefined;
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #released = false;

  constructor(settings: JournalSettings) {
    this.#settings = settings;
    this.#stored = settings.length;
  }

  /** Starts renewing the lease, which is also how a cancellation from elsewhere is noticed. */
  hold(): void {
    this.#timer = setInterval(
      () => this.commit().catch(() => {}),
      Math.min(this.#settings.leaseMs / 3, 2 ** 30),
    ).unref();
  }

  /** Adds an entry to the next commit, with what the client has been shown and what was sealed up to now. */
  add(entry: Entry): void {
    if (this.#released) return;
    for (const ticket of this.#settings.newlySealed()) this.addTicket(ticket);
    // A charge is made in the middle of a model's turn, whose text counts only together with its outcome.
    const chunks =
      entry.type === 'charged'
        ? undefined
        : this.#settings.transcript.cut(this.#stored + this.#entries.length);
    if (chunks || entry.type !== 'shown')
      this.#entries.push(JSON.stringify(chunks ? { ...entry, chunks } : entry));
  }

  addTicket(ticket: NewTicket): void {
    this.#tickets.push(ticket);
  }

  /** Resolves once all that was added is stored: on the disk itself, with `flush`. */
  commit(flush = false): Promise<void> {
    this.#flush ||= flush;
    this.#next ??= this.#last.then(() => this.#send());
    this.#last = this.#next;
    return this.#next;
  }

  /** Writes no more, and lets the lease run out. */
  letGo(): void {
    this.#released = true;
    clearInterval(this.#timer);
  }

  /** Stores what is left and gives up the lease. It is worth a try even after a failure. */
  async release(ending: Pick<Change, 'release' | 'withdraw'>): Promise<{ due: boolean }> {
    this.letGo();
    await this.#last.catch(() => {});
    return this.#write(ending);
  }

  async #send(): Promise<void> {
    // A store that writes synchronously would otherwise hold up signals, timers and other requests for a whole batch.
    if (performance.now() - this.#breathedAt > BREATH_EVERY) {
      await new Promise(setImmediate);
      this.#breathedAt = performance.now();
    }
    this.#next = undefined;
    const { leaseMs, onCancel, onFailure } = this.#settings;
    if (this.#released) return;
    const now = performance.now();
    const renews = now - this.#renewedAt > leaseMs / 4;
    if (renews) this.#renewedAt = now;
    else if (this.#entries.length === 0 && this.#tickets.length === 0) return;
    try {
      if ((await this.#write(renews ? { leaseMs } : undefined)).cancelled) onCancel();
    } catch (error) {
      onFailure(error as ModuleError);
      throw error;
    }
  }

  async #write(more: Partial<Change> | undefined): Promise<{ cancelled: boolean; due: boolean }> {
    const { store, runId, token } = this.#settings;
    const entries = this.#entries.slice();
    const tickets = this.#tickets.slice();
    const change = { from: this.#stored, entries, tickets, flush: this.#flush, ...more };
    this.#flush = false;
    let outcome: Awaited<ReturnType<RunStore['commit']>>;
    try {
      outcome = await store.commit(runId, token, change);
    } catch (error) {
      throw storeFailure(error);
    }
    if (!outcome)
      throw fatal(new ModuleError('LEASE_LOST', `Run ${runId} is no longer this process's to run.`));
    this.#settings.onStored(change);
    this.#stored += entries.length;
    this.#entries.splice(0, entries.length);
    this.#tickets.splice(0, tickets.length);
    return outcome;
  }
}

/** Whatever a store throws, as an error that nothing in a run may recover from. */
export function storeFailure(cause: unknown): ModuleError {
  if (ModuleError.isInstance(cause)) return fatal(cause);
  const message = `The store failed: ${messageOf(cause)}`;
  return fatal(new ModuleError('STORE_FAILED', message, {}, { cause }));
}

function fatal(error: ModuleError): ModuleError {
  error.recoverable = false;
  return error;
}
