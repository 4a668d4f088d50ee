import type { Occasion } from './occasion.ts';
import type { Runner } from './runner.ts';

/** How many due runs are taken up at a time. */
const BATCH = 100;
const DISPATCH_BATCH = 1000;
const PRUNE_BATCH = 500;
const PRUNE_EVERY = 60_000;

/** Finds the runs that nobody is running and that should be, and applies `retention`. */
export class Recovery {
  readonly #runner: Runner;
  readonly #waking: Set<Promise<unknown>> = new Set();
  #prunedAt: number = Number.NEGATIVE_INFINITY;
  #failing = false;

  constructor(runner: Runner) {
    this.#runner = runner;
    runner.onFirstUse = () => runner.scheduler.start?.(() => this.#tick());
  }

  /** Has a run go on behind the caller's back. */
  wake(runId: string, occasion: Occasion = this.#runner.occasion()): void {
    this.#runner.inBackground(this.#note(this.#runner.wake(runId, occasion)));
  }

  /** Also waits for the runs that this process has woken before, so that all that was due has had its turn. */
  async recover(): Promise<{ continued: number; deleted: number }> {
    const earlier = [...this.#waking];
    const continued = await this.#continueDue();
    await Promise.allSettled(earlier);
    return { continued, deleted: await this.#prune() };
  }

  async #tick(): Promise<void> {
    try {
      await this.#continueDue();
      if (Date.now() - this.#prunedAt >= Math.min(PRUNE_EVERY, this.#runner.retention ?? PRUNE_EVERY))
        await this.#prune();
      this.#failing = false;
    } catch (error) {
      // A store that is down would otherwise fill the log.
      if (!this.#failing && !this.#runner.closed)
        this.#runner.engine.logger.error('beddel: recovery failed, and goes on trying', error);
      this.#failing = true;
    }
  }

  async #continueDue(): Promise<number> {
    const runner = this.#runner;
    const store = runner.storeIfAny;
    const occasion = runner.occasion();
    const seen = new Set<string>();
    runner.warmRuns.trim();
    runner.warmThreads.trim();
    while (store && !runner.closed && occasion.hasTimeFor(0)) {
      const limit = runner.scheduler.dispatch ? DISPATCH_BATCH : Math.min(BATCH, runner.engine.room);
      const due = limit > 0 ? (await store.due(limit)).filter((id) => !seen.has(id) && !runner.held(id)) : [];
      if (due.length === 0) break;
      for (const id of due) seen.add(id);
      const failed = (id: string) => (error: unknown) =>
        runner.engine.logger.error(`beddel: run ${id} could not be continued`, error);
      await Promise.all(due.map((id) => this.#note(runner.wake(id, occasion)).catch(failed(id))));
    }
    return seen.size;
  }

  async #prune(): Promise<number> {
    const { retention, storeIfAny: store } = this.#runner;
    if (retention === undefined || !store) return 0;
    this.#prunedAt = Date.now();
    const occasion = this.#runner.occasion();
    let deleted = 0;
    for (
      let last = PRUNE_BATCH;
      last >= PRUNE_BATCH && !this.#runner.closed && occasion.hasTimeFor(0);
      deleted += last
    ) {
      last = await store.prune(retention, PRUNE_BATCH);
      await new Promise(setImmediate);
    }
    return deleted;
  }

  #note(work: Promise<void>): Promise<void> {
    this.#waking.add(work);
    return work.finally(() => this.#waking.delete(work));
  }
}
