import { setImmediate } from 'node:timers/promises';
import type { Context } from '@beddel/core-executor';

/** What a call waits for. `nothing` has no recorded answer, so only an abort ends it. */
export type Expecting = 'output' | 'error' | 'nothing';

interface Waiter {
  readonly path: string;
  readonly position: readonly number[];
  go(): void;
}

/**
 * Lets the calls of a replay end one at a time, in the order of the file, so that branches that raced when they
 * were recorded always come out alike. Errors come last: whatever ended before one did can then end again.
 */
export class Conductor {
  readonly #ranks: Map<string, number> = new Map();
  readonly #waiters: Set<Waiter> = new Set();
  /** In the order of their turns. Those that were aborted are dropped when their turn comes. */
  readonly #queue: Waiter[] = [];
  #stirred = false;

  /** Notes that the run is still moving. Steps, items and calls are ranked by when they are first met. */
  stir(path: string | undefined): void {
    this.#stirred = true;
    if (path !== undefined) this.#positionOf(path);
  }

  /** In the order of a run that does one thing at a time. */
  sorted<T extends { readonly at: string }>(items: Iterable<T>): T[] {
    return Array.from(items, (item) => ({ item, position: this.#positionOf(item.at) }))
      .sort((a, b) => compare(a.position, b.position))
      .map(({ item }) => item);
  }

  wait(path: string, expects: Expecting, context: Context): Promise<void> {
    context.throwIfAborted();
    return new Promise((resolve, reject) => {
      const go = (): void => {
        stopListening();
        resolve();
      };
      const waiter = { path, position: [Number(expects === 'error'), ...this.#positionOf(path)], go };
      this.#waiters.add(waiter);
      if (expects !== 'nothing') this.#enqueue(waiter);
      const stopListening = context.onAbort((reason) => {
        this.#waiters.delete(waiter);
        reject(reason);
      });
    });
  }

  /** Keeps a run going until it ends. `onStuck` gets the calls that have no answer, and has to abort some. */
  async conduct(run: Promise<unknown>, onStuck: (paths: string[]) => void): Promise<void> {
    let ended = false;
    const end = (): void => {
      ended = true;
    };
    run.then(end, end);
    while (!ended) {
      // A long stretch of steps lets the event loop turn, and must not be taken for one that has stopped.
      this.#stirred = false;
      await setImmediate();
      if (this.#stirred || this.#waiters.size === 0) continue;
      let next = this.#queue.shift();
      while (next && !this.#waiters.delete(next)) next = this.#queue.shift();
      if (next) next.go();
      else onStuck([...this.#waiters].map(({ path }) => path));
      await setImmediate();
    }
  }

  #enqueue(waiter: Waiter): void {
    let [low, high] = [0, this.#queue.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare((this.#queue[middle] as Waiter).position, waiter.position) < 0) low = middle + 1;
      else high = middle;
    }
    this.#queue.splice(low, 0, waiter);
  }

  #positionOf(path: string): number[] {
    return lineageOf(path).map((each) => {
      const rank = this.#ranks.get(each) ?? this.#ranks.size;
      this.#ranks.set(each, rank);
      return rank;
    });
  }
}

/** A path, after those of the steps, items and attempts that it lies under. */
export function lineageOf(path: string): string[] {
  return [...path.matchAll(/[/[:#]|$/g)].map(({ index }) => path.slice(0, index));
}

function compare(a: readonly number[], b: readonly number[]): number {
  const parting = a.findIndex((rank, depth) => rank !== b[depth]);
  return parting < 0 ? a.length - b.length : (a[parting] as number) - (b[parting] ?? -1);
}
