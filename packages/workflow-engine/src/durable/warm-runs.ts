import type { WarmRun } from './warm-run.ts';

/** A run that wakes more rarely than this, in milliseconds, costs next to nothing to read each time. */
const LONGEST_REST = 3_600_000;

/** The runs that one app keeps in memory. Those that have rested longest make room for others. */
export class WarmRuns {
  /** In the order in which they paused. */
  readonly #resting: Map<string, { readonly run: WarmRun; readonly since: number }> = new Map();
  readonly #limit: number;
  #size = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  keep(runId: string, run: WarmRun): void {
    if (run.outgrown || run.bookmarks.spoilt || run.size > this.#limit) return;
    this.#resting.set(runId, { run, since: Date.now() });
    this.#size += run.size;
    this.trim();
  }

  /** A run is here only while it rests, so that a stretch which ends badly leaves nothing behind. */
  take(runId: string): WarmRun | undefined {
    const run = this.#resting.get(runId)?.run;
    this.#resting.delete(runId);
    this.#size -= run?.size ?? 0;
    return run;
  }

  trim(): void {
    if (this.#resting.size > 0) this.shrinkTo(isHeapShort() ? 0 : this.#limit);
  }

  shrinkTo(limit: number): void {
    for (const [runId, { since }] of this.#resting) {
      if (this.#size <= limit && Date.now() - since < LONGEST_REST) return;
      this.take(runId);
    }
  }
}

/** A run takes about three times its stored size in memory, but one of empty objects over twenty times. */
function isHeapShort(): boolean {
  const heap = process.getBuiltinModule('node:v8').getHeapStatistics();
  return heap.used_heap_size * 3 > heap.heap_size_limit;
}
