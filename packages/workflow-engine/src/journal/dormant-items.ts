import { itemsAround } from '../values/item-path.ts';
import { type DormantItem, readSummary, type Summary } from './summary.ts';

/** The items of a run that its checkpoint holds unread. One that is roused is read, and is like any other from then on. */
export class DormantItems {
  /** By their steps' paths and their indexes. Each step's come soonest first. */
  readonly steps: Map<string, Map<number, DormantItem>> = new Map();
  /** How many of their approvals the run's owner has been asked. */
  asks = 0;
  readonly #onRead: (summary: Summary, path: string) => void;

  constructor(onRead: (summary: Summary, path: string) => void) {
    this.#onRead = onRead;
  }

  /** Reads the summary of the run or of one item, and rouses the items in it that are due by `time`. */
  read(text: string, path: string, time: number): void {
    const summary = readSummary(text);
    this.#onRead(summary, path);
    for (const [step, list] of summary.dormant) {
      const items = new Map<number, DormantItem>();
      for (const item of list) {
        items.set(item.index, item);
        this.asks += item.asks;
      }
      this.steps.set(step, items);
      this.rouseDue(step, time);
    }
  }

  soonestOf(step: string): DormantItem | undefined {
    return this.steps.get(step)?.values().next().value;
  }

  /** Rouses the items that a path lies in. */
  rouseAround(path: string, time: number): void {
    if (this.steps.size === 0) return;
    for (const { step, index } of itemsAround(path)) {
      const item = this.steps.get(step)?.get(index);
      if (item) this.#rouse(step, item, time);
    }
  }

  rouseDue(step: string, time: number): void {
    for (const item of this.steps.get(step)?.values() ?? []) {
      if (item.until > time) return;
      this.#rouse(step, item, time);
    }
  }

  #rouse(step: string, { index, asks, summary }: DormantItem, time: number): void {
    const items = this.steps.get(step) as Map<number, DormantItem>;
    items.delete(index);
    if (items.size === 0) this.steps.delete(step);
    this.asks -= asks;
    this.read(summary, `${step}[${index}]`, time);
  }
}
