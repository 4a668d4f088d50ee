/** What is used more rarely than this, in milliseconds, costs next to nothing to read each time. */
const LONGEST_REST = 3_600_000;

/** Keeps in memory, up to a stored size, what could be read again. What has rested longest makes room. */
export class Shelf<Item extends { readonly size: number }> {
  /** In the order in which they were put here. */
  readonly #resting: Map<string, { readonly item: Item; readonly since: number }> = new Map();
  readonly #limit: number;
  #size = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  keep(key: string, item: Item): void {
    this.take(key);
    if (item.size > this.#limit) return;
    this.#resting.set(key, { item, since: Date.now() });
    this.#size += item.size;
    this.trim();
  }

  /** An item is here only while it rests, so that a use which ends badly leaves nothing behind. */
  take(key: string): Item | undefined {
    const item = this.#resting.get(key)?.item;
    this.#resting.delete(key);
    this.#size -= item?.size ?? 0;
    return item;
  }

  trim(): void {
    if (this.#resting.size === 0) return;
    if (isHeapShort()) this.clear();
    for (const [key, { since }] of this.#resting) {
      if (this.#size <= this.#limit && Date.now() - since < LONGEST_REST) return;
      this.take(key);
    }
  }

  clear(): void {
    this.#resting.clear();
    this.#size = 0;
  }
}

/** A value takes about three times its stored size in memory, but one of empty objects over twenty times. */
function isHeapShort(): boolean {
  const heap = process.getBuiltinModule('node:v8').getHeapStatistics();
  return heap.used_heap_size * 3 > heap.heap_size_limit;
}
