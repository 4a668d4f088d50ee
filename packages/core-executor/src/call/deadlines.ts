export interface Expiring {
  /** On the queue's clock. It must not change while the entry is queued. */
  readonly deadline: number;
  /** Its place in the queue, or -1. */
  slot: number;
  expire(): void;
}

/** Node, Bun and Deno's Node mode return an object; elsewhere a timer is a number. */
type Timer = ReturnType<typeof setTimeout> & { ref?(): unknown; unref?(): unknown };

/** A longer delay overflows, and would fire at once. */
const LONGEST_DELAY: number = 2 ** 31 - 1;

/**
 * The pending calls of one executor in a binary heap, under one timer,
 * which keeps the process alive only while a call waits.
 */
export class Deadlines {
  /** Kept, because looking up the global costs as much as reading it. */
  readonly clock: Pick<Performance, 'now' | 'timeOrigin'> = performance;
  readonly #heap: Expiring[] = [];
  #timer: Timer | undefined;
  #firesAt = Infinity;

  add(entry: Expiring): void {
    if (entry.deadline === Infinity) return;
    this.#settle(entry, this.#heap.length);
    if (entry.deadline < this.#firesAt) this.#arm(entry.deadline);
    else if (this.#heap.length === 1) this.#timer?.ref?.();
  }

  remove(entry: Expiring): void {
    const { slot } = entry;
    if (slot < 0) return;
    entry.slot = -1;
    const last = this.#heap.pop();
    if (last !== undefined && last !== entry) this.#settle(last, slot);
    if (this.#heap.length > 0) return;
    // The next call can reuse an idle timer, which costs far less than a new one.
    if (this.#timer?.unref) this.#timer.unref();
    else this.#disarm();
  }

  /** Puts `entry` where it belongs, starting from a free slot. */
  #settle(entry: Expiring, free: number): void {
    let slot = free;
    while (slot > 0) {
      const parent = this.#heap[(slot - 1) >> 1];
      if (parent === undefined || parent.deadline <= entry.deadline) break;
      slot = this.#move(parent, slot);
    }
    while (2 * slot + 1 < this.#heap.length) {
      const left = this.#heap[2 * slot + 1];
      const right = this.#heap[2 * slot + 2];
      const child = left && right && right.deadline < left.deadline ? right : left;
      if (child === undefined || child.deadline >= entry.deadline) break;
      slot = this.#move(child, slot);
    }
    this.#move(entry, slot);
  }

  /** Gives the slot that the entry has left. */
  #move(entry: Expiring, slot: number): number {
    const left = entry.slot;
    this.#heap[slot] = entry;
    entry.slot = slot;
    return left;
  }

  #arm(deadline: number): void {
    this.#disarm();
    this.#firesAt = deadline;
    this.#timer = setTimeout(
      this.#fire,
      Math.min(Math.ceil(Math.max(0, deadline - this.clock.now())), LONGEST_DELAY),
    );
  }

  #disarm(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#firesAt = Infinity;
  }

  readonly #fire = (): void => {
    const now = this.clock.now();
    for (let first = this.#heap[0]; first !== undefined && first.deadline <= now; first = this.#heap[0]) {
      this.remove(first);
      first.expire();
    }
    const next = this.#heap[0];
    if (next === undefined) this.#disarm();
    else this.#arm(next.deadline);
  };
}
