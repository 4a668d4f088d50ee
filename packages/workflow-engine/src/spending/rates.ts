import type { Context, Identity } from '@beddel/core-executor';
import { callerError } from '../contract/errors.ts';
import type { Limits } from '../contract/limits.ts';
import type { RunStore } from '../contract/store.ts';
import { pause } from '../timing/pause.ts';
import { bounded, ownerOf } from '../values/owner.ts';

type Counter = Pick<RunStore, 'count'>;

/** Timers and round trips are too coarse to space requests more finely than this, in milliseconds. */
const SHORTEST_WINDOW = 50;

/** How often an identity may start runs, and how often a provider may be asked. Instances that share a store share the counts. */
export class Rates {
  readonly #limits: Limits;
  readonly #store: Counter | undefined;
  readonly #runs: Counter = new LocalCounter();
  readonly #queues: Map<string, { readonly counter: Counter; last: Promise<unknown> }> = new Map();

  constructor(limits: Limits, store: Counter | undefined) {
    this.#limits = limits;
    this.#store = store;
  }

  /** Counts a new run, and refuses one too many. Undefined if there is no limit. */
  admit(identity: Identity | null | undefined): Promise<void> | undefined {
    const { rate } = this.#limits;
    return rate && this.#count(ownerOf(identity), rate);
  }

  /** Resolves when it is this request's turn. They are spread evenly, so no minute has more than its share. */
  pace(model: string, context: Context): Promise<void> | undefined {
    const rpm = this.#limits.models.get(model)?.rpm;
    if (rpm === undefined) return undefined;
    const queue = this.#queues.get(model) ?? {
      counter: this.#store ?? new LocalCounter(),
      last: Promise.resolve(),
    };
    this.#queues.set(model, queue);
    const turn = queue.last.then(() =>
      takeSlot(queue.counter, `model ${bounded(model)}`, 60_000 / rpm, context),
    );
    queue.last = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      const stopListening = context.onAbort(reject);
      turn.then(resolve, reject).finally(stopListening);
    });
  }

  async #count(owner: string, { runs, per }: NonNullable<Limits['rate']>): Promise<void> {
    const { count, resetIn } = await (this.#store ?? this.#runs).count(`runs ${owner}`, per);
    if (count <= runs) return;
    throw callerError('RATE_LIMITED', `Too many requests. Try again in ${Math.ceil(resetIn / 1000)} s.`, {
      retryAfter: resetIn,
    });
  }
}

async function takeSlot(counter: Counter, key: string, interval: number, context: Context): Promise<void> {
  const slots = Math.max(1, Math.floor(SHORTEST_WINDOW / interval));
  for (;;) {
    context.throwIfAborted();
    const { count, resetIn } = await counter.count(key, Math.ceil(slots * interval));
    if (count <= slots) return;
    await pause(resetIn, context);
  }
}

/** Counts in this process, for windows that are all of one length. */
class LocalCounter implements Counter {
  /** In the order in which they end. */
  readonly #windows: Map<string, { count: number; readonly endsAt: number }> = new Map();

  count(key: string, windowMs: number): { count: number; resetIn: number } {
    const now = Date.now();
    for (const [old, { endsAt }] of this.#windows) {
      if (endsAt > now) break;
      this.#windows.delete(old);
    }
    const window = this.#windows.get(key) ?? { count: 0, endsAt: now + windowMs };
    this.#windows.set(key, window);
    return { count: ++window.count, resetIn: window.endsAt - now };
  }
}
