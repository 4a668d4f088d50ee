import type { Ticket } from '../contract/store.ts';
import { OpenApprovals } from '../stream/approval-parts.ts';
import type { Chunk } from '../stream/chunks.ts';
import { Shown } from '../stream/shown.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { Entry } from './entries.ts';
import { Past } from './past.ts';
import { Waits } from './waits.ts';

/** All that a process has gathered from a run's checkpoint, entries and tickets. */
export class Knowledge {
  readonly past: Past;
  readonly waits: Waits = new Waits();
  readonly shown: Shown = new Shown();
  readonly approvals: OpenApprovals = new OpenApprovals();

  constructor(checkpoint: Checkpoint | undefined, entries: readonly Entry[], tickets: readonly Ticket[]) {
    this.past = new Past(checkpoint?.past);
    this.#recall(checkpoint?.chunks);
    this.#read(entries);
    this.waits.learn(tickets);
  }

  /**
   * Takes in what has been stored since, by this process or another. Gives the paths at which something has
   * happened, or a wait is over.
   */
  update(entries: readonly Entry[], tickets: readonly Ticket[]): string[] {
    const { waits } = this;
    this.#read(entries);
    const placed = entries.filter((entry) => 'path' in entry);
    const over = [
      ...waits.learn(tickets),
      ...placed.flatMap((entry) => (isEnding(entry) ? waits.endAt(entry.path) : [])),
      ...waits.endDue(Date.now()),
    ];
    return [...placed, ...over].map(({ path }) => path);
  }

  #read(entries: readonly Entry[]): void {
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
