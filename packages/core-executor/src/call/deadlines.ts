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

/**
 * The pending calls of one executor in a binary heap, under one timer,
 * which keeps the process alive only while a call waits.
 */
export class Deadlines {
  /** Kept, because looking up the global costs as much as reading it. */
  readonly clock: Pick<Performance, 'now' | 'timeOrigin'> = performance;
  /** It never shrinks as calls leave, since an emptied list would get new memory for each call. */
  private readonly heap: (Expiring | undefined)[] = [];
  private size = 0;
  private timer: Timer | undefined = undefined;
  private firesAt = Infinity;
  /** Whether the timer keeps the process alive. `soon`: it will from the end of this turn, if a call still waits. */
  private hold: 'no' | 'soon' | 'yes' = 'no';

  add(entry: Expiring): void {
    if (entry.deadline === Infinity) return;
    this.rise(entry, this.size++);
    if (entry.deadline < this.firesAt) this.arm(entry.deadline);
    else if (this.hold === 'no') this.holdSoon();
  }

  remove(entry: Expiring): void {
    const { slot } = entry;
    if (slot < 0) return;
    entry.slot = -1;
    const last = this.heap[--this.size] as Expiring;
    this.heap[this.size] = undefined;
    if (last !== entry) this.rise(last, this.sink(last, slot));
    if (this.size > 0 || this.hold !== 'yes') return;
    // The next call can reuse an idle timer, which costs far less than a new one.
    if (this.timer?.unref) this.timer.unref();
    else this.disarm();
    this.hold = 'no';
  }

  /** A process cannot exit in the middle of a turn, so calls that start and end within one never touch the timer. */
  private holdSoon(): void {
    this.hold = 'soon';
    globalThis.process.nextTick(() => {
      if (this.hold !== 'soon') return;
      this.hold = this.size > 0 ? 'yes' : 'no';
      if (this.hold === 'yes') this.timer?.ref?.();
    });
  }

  /** Puts `entry` into a free slot, or as far above it as it belongs. */
  private rise(entry: Expiring, free: number): void {
    let slot = free;
    while (slot > 0) {
      const parent = this.heap[(slot - 1) >> 1] as Expiring;
      if (parent.deadline <= entry.deadline) break;
      slot = this.move(parent, slot);
    }
    this.move(entry, slot);
  }

  /** Moves a free slot down for as long as an entry below it is due before `entry`, and gives where it ends. */
  private sink(entry: Expiring, free: number): number {
    for (let slot = free; ; ) {
      const left = this.heap[2 * slot + 1];
      const right = this.heap[2 * slot + 2];
      const child = left && right && right.deadline < left.deadline ? right : left;
      if (child === undefined || child.deadline >= entry.deadline) return slot;
      slot = this.move(child, slot);
    }
  }

  /** Gives the slot that the entry has left. */
  private move(entry: Expiring, slot: number): number {
    const left = entry.slot;
    this.heap[slot] = entry;
    entry.slot = slot;
    return left;
  }

  private arm(deadline: number): void {
    this.disarm();
    this.firesAt = deadline;
    this.hold = 'yes';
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

  private readonly fire = (): void => {
    const now = this.clock.now();
    for (let first = this.heap[0]; first !== undefined && first.deadline <= now; first = this.heap[0]) {
      this.remove(first);
      first.expire();
    }
    const next = this.heap[0];
    if (next === undefined) this.disarm();
    else this.arm(next.deadline);
  };
}
