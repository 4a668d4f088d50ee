import { runDeleted } from '../contract/errors.ts';
import type { RunStore, Ticket } from '../contract/store.ts';
import { OpenApprovals } from '../stream/approval-parts.ts';
import type { Chunk } from '../stream/chunks.ts';
import { Shown } from '../stream/shown.ts';
import type { Checkpoint } from './checkpoint.ts';
import { DormantItems } from './dormant-items.ts';
import type { Entry } from './entries.ts';
import { approvalsIn, Past } from './past.ts';
import type { Summary } from './summary.ts';
import { Waits } from './waits.ts';

/** All that a process has gathered from a run's checkpoint, entries and tickets. */
export class Knowledge {
  readonly past: Past = new Past();
  readonly waits: Waits = new Waits();
  readonly shown: Shown = new Shown();
  readonly dormant: DormantItems = new DormantItems((summary, path) => this.#restore(summary, path));
  readonly approvals: OpenApprovals = new OpenApprovals(this.dormant);
  /** The paths of the items that have been roused since `complete` was last called, and their approvals. */
  readonly #roused: { readonly path: string; readonly asked: readonly string[] }[] = [];
  /** The id of a ticket after which few have been made. */
  #recent: string;

  /** The newest ticket comes last. Call `complete` before the run goes on. */
  constructor(checkpoint: Checkpoint | undefined, entries: readonly Entry[], tickets: readonly Ticket[]) {
    this.#recent = tickets.at(-1)?.id ?? '';
    if (checkpoint) this.dormant.read(checkpoint.summary, '', Date.now());
    this.#recall(checkpoint?.chunks);
    this.waits.learn(tickets);
    this.#read(entries, tickets);
  }

  /**
   * Takes in what has been stored since, by this process or another. Gives the paths at which something has
   * happened, or a wait is over.
   */
  update(entries: readonly Entry[], tickets: readonly Ticket[]): string[] {
    const { waits } = this;
    const now = Date.now();
    this.#recent = tickets.findLast(({ answer }) => answer === undefined)?.id ?? this.#recent;
    const answered = waits.learn(tickets);
    this.#read(entries, tickets);
    const placed = entries.filter((entry) => 'path' in entry);
    const over = [
      ...answered,
      ...placed.flatMap((entry) => (isEnding(entry) ? waits.endAt(entry.path) : [])),
      ...waits.endDue(now),
    ];
    for (const { step } of over) if (step !== undefined) this.dormant.rouseDue(step, now);
    return [...placed, ...over, ...this.#roused].map(({ path }) => path);
  }

  rouseAll(): void {
    for (const step of this.dormant.steps.keys()) this.dormant.rouseDue(step, Number.POSITIVE_INFINITY);
  }

  /** Rouses the dormant items of the steps that a paused run no longer waits for. */
  rouseForsaken(): void {
    for (const step of this.waits.takeUnheld()) this.dormant.rouseDue(step, Number.POSITIVE_INFINITY);
  }

  /** Reads the tickets of the items that have been roused. */
  async complete(store: RunStore, runId: string): Promise<void> {
    const asked = this.#roused.splice(0).flatMap((item) => item.asked);
    const lacking = new Set(asked.filter((id) => !this.waits.tickets.has(id)));
    if (lacking.size === 0) return;
    const tickets = await store.tickets(runId, { ids: [...lacking], from: this.#recent });
    const found = tickets.filter(({ id }) => lacking.has(id));
    if (found.length < lacking.size) throw runDeleted(runId);
    this.waits.learn(found);
  }

  #restore({ past, open, dormant }: Summary, path: string): void {
    this.past.restore(past);
    this.approvals.restore(open);
    for (const step of dormant.keys()) this.waits.expectHold(step);
    this.#roused.push({ path, asked: approvalsIn(past) });
  }

  /** An item is read before anything that has happened to it since. */
  #read(entries: readonly Entry[], tickets: readonly Ticket[]): void {
    const now = Date.now();
    for (const { id } of tickets) this.dormant.rouseAround(this.waits.pathOf(id) ?? '', now);
    for (const entry of entries) if ('path' in entry) this.dormant.rouseAround(entry.path, now);
    this.past.learn(entries);
    for (const { chunks } of entries) this.#recall(chunks);
  }

  #recall(chunks: readonly Chunk[] = []): void {
    for (const chunk of chunks) {
      this.shown.recall(chunk);
      this.approvals.note(chunk);
    }
  }
}

function isEnding({ type }: Entry): boolean {
  return type === 'ok' || type === 'failed' || type === 'attempt-failed';
}
