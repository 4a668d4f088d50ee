import { LONGEST_TIMER } from './longest-timer.ts';

export interface Expiring {
  /** On the queue's clock. It must not change while the entry is queued. */
  readonly deadline: number;
  /** Its place in the queue, or -1. */
  slot: number;
  expire(): void;
}

/** Node, Bun and Deno's Node mode return an object; elsewhere a timer is a number. */
type Timer = ReturnType<typeof setTimeout> & { ref?(): unknown; unref?(): unknown };

/** There wherever a timer has `unref`. Taken now, since a test's fake timers may drop what they are given. */
const nextTick: (task: () => void) => void = globalThis.process?.nextTick;

/**
 * The pending calls of one executor under one timer, which keeps the process alive only while a call waits.
 * Most calls end before that timer fires, so only those that it finds are put in order.
 */
export class Deadlines {
  /** Kept, because looking up the global costs as much as reading it. */
  readonly clock: Pick<Performance, 'now' | 'timeOrigin'> = performance;
  /** It never shrinks as calls leave, since an emptied list would get new memory for each call. */
  private readonly entries: (Expiring | undefined)[] = [];
  private size = 0;
  /** So many of the first entries form a binary heap. The rest are in no order. */
  private ordered = 0;
  private timer: Timer | undefined = undefined;
  private firesAt = Infinity;
  /** Whether the timer keeps the process alive. `soon`: it will from the end of this turn, if a call still waits. */
  private keepsAlive: 'no' | 'soon' | 'yes' = 'no';

  add(entry: Expiring): void {
    if (entry.deadline === Infinity) return;
    this.move(entry, this.size++);
    if (entry.deadline < this.firesAt) this.arm(entry.deadline);
    else if (this.keepsAlive === 'no') this.keepAliveSoon();
  }

  remove(entry: Expiring): void {
    const { slot } = entry;
    if (slot < 0) return;
    entry.slot = -1;
    const free = slot < this.ordered ? this.shrinkHeap(slot) : slot;
    this.size--;
    if (free < this.size) this.move(this.entries[this.size] as Expiring, free);
    this.entries[this.size] = undefined;
    if (this.size > 0 || this.keepsAlive !== 'yes') return;
    // The next call can reuse an idle timer, which costs far less than a new one.
    if (this.timer?.unref) this.timer.unref();
    else this.disarm();
    this.keepsAlive = 'no';
  }

  /** A process cannot exit in the middle of a turn, so calls that start and end within one never touch the timer. */
  private keepAliveSoon(): void {
    this.keepsAlive = 'soon';
    nextTick(() => {
      if (this.keepsAlive !== 'soon') return;
      this.keepsAlive = this.size > 0 ? 'yes' : 'no';
      if (this.keepsAlive === 'yes') this.timer?.ref?.();
    });
  }

  /** Fills a free slot of the heap, and gives the one after its new end. */
  private shrinkHeap(free: number): number {
    const last = this.entries[--this.ordered] as Expiring;
    if (free < this.ordered) this.rise(last, this.sink(last, free));
    return this.ordered;
  }

  /** Puts `entry` into a free slot, or as far above it as it belongs. */
  private rise(entry: Expiring, free: number): void {
    let slot = free;
    while (slot > 0) {
      const parent = this.entries[(slot - 1) >> 1] as Expiring;
      if (parent.deadline <= entry.deadline) break;
      slot = this.move(parent, slot);
    }
    this.move(entry, slot);
  }

  /** Moves a free slot down for as long as an entry below it is due before `entry`, and gives where it ends. */
  private sink(entry: Expiring, free: number): number {
    let slot = free;
    for (let at = 2 * slot + 1; at < this.ordered; at = 2 * slot + 1) {
      const left = this.entries[at] as Expiring;
      const right = at + 1 < this.ordered ? (this.entries[at + 1] as Expiring) : left;
      const child = right.deadline < left.deadline ? right : left;
      if (child.deadline >= entry.deadline) break;
      slot = this.move(child, slot);
    }
    return slot;
  }

  /** Gives the slot that the entry has left. */
  private move(entry: Expiring, slot: number): number {
    const left = entry.slot;
    this.entries[slot] = entry;
    entry.slot = slot;
    return left;
  }

  private arm(deadline: number): void {
    this.disarm();
    this.firesAt = deadline;
    this.keepsAlive = 'yes';
    this.timer = setTimeout(
      this.fire,
      Math.min(Math.ceil(Math.max(0, deadline - this.clock.now())), LONGEST_TIMER),
    );
  }

  private disarm(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.firesAt = Infinity;
  }

  /** The entry that is due first. */
  private first(): Expiring | undefined {
    for (; this.ordered < this.size; this.ordered++)
      this.rise(this.entries[this.ordered] as Expiring, this.ordered);
    return this.entries[0];
  }

  private readonly fire = (): void => {
    const now = this.clock.now();
    let next = this.first();
    for (; next !== undefined && next.deadline <= now; next = this.first()) {
      this.remove(next);
      next.expire();
    }
    if (next === undefined) this.disarm();
    else this.arm(next.deadline);
  };
}
