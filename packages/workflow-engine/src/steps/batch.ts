import type { Failure } from '../contract/events.ts';
import type { Indexes, Progress } from '../contract/frame.ts';

interface ItemError {
  readonly index: number;
  readonly code: string;
  readonly message: string;
}

/** The items that have ended, as a checkpoint holds them. */
interface Tally {
  readonly results: Readonly<Record<number, unknown>>;
  readonly errors: readonly ItemError[];
}

/** The items of one `foreach`, and what has become of each. */
export class Batch {
  readonly list: readonly unknown[];
  readonly concurrency: number;
  readonly #results: unknown[];
  readonly #errors: Map<number, ItemError> = new Map();
  #done = 0;
  #highestEnded = -1;

  constructor(list: readonly unknown[], concurrency: number) {
    this.list = list;
    this.concurrency = concurrency;
    this.#results = new Array(list.length);
  }

  get hasEnded(): boolean {
    return this.#done === this.list.length;
  }

  /** The items to enter, in order. If each has been entered before, only the `stirred` ones can get further. */
  open(
    stirred: readonly number[] | undefined,
    dormant: Indexes | undefined,
  ): { count: number; indexAt(place: number): number } {
    const done = this.#done;
    const among = this.concurrency === 1 ? undefined : stirred;
    if (!among && !dormant && this.#highestEnded < done)
      return { count: this.list.length - done, indexAt: (place) => done + place };
    const open = (among ?? [...this.list.keys()]).filter(
      (index) => !this.#ended(index) && !dormant?.has(index),
    );
    return { count: open.length, indexAt: (place) => open[place] as number };
  }

  succeed(index: number, result: unknown): void {
    this.#results[index] = result ?? null;
    this.#count(index);
  }

  fail(index: number, { code, message }: Pick<Failure, 'code' | 'message'>): void {
    this.#errors.set(index, { index, code, message });
    this.#count(index);
  }

  counts(): { done: number; failed: number; total: number } {
    return { done: this.#done, failed: this.#errors.size, total: this.list.length };
  }

  result(): { results: unknown[]; errors: ItemError[] } {
    return {
      results: this.#errors.size > 0 ? this.#results.filter((result) => result !== undefined) : this.#results,
      errors: [...this.#errors.values()].sort((a, b) => a.index - b.index),
    };
  }

  progress(): Progress<Tally> {
    return {
      state: { results: { ...this.#results }, errors: [...this.#errors.values()] },
      ended: (index) => this.#ended(index),
      independent: this.concurrency > 1,
    };
  }

  restore({ results, errors }: Tally): void {
    for (const [index, result] of Object.entries(results)) this.succeed(Number(index), result);
    for (const error of errors) this.fail(error.index, error);
  }

  #count(index: number): void {
    this.#done++;
    this.#highestEnded = Math.max(this.#highestEnded, index);
  }

  #ended(index: number): boolean {
    return index in this.#results || this.#errors.has(index);
  }
}
