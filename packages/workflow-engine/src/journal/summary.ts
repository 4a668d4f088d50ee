import type { OpenApproval } from '../stream/approval-parts.ts';
import { bundle, unbundle } from './bundle.ts';
import type { PastSummary } from './past.ts';

/** What a replay needs of a run, or of one of its items. */
export interface Summary {
  readonly past: PastSummary;
  readonly open: readonly OpenApproval[];
  /** By the paths of their steps. */
  readonly dormant: ReadonlyMap<string, readonly DormantItem[]>;
}

/** An item whose branches all wait. Nothing reads or enters it until one of those waits is over. */
export interface DormantItem {
  readonly index: number;
  /** When the first of them is over at the latest, in epoch milliseconds. */
  readonly until: number;
  /** How many of its approvals the run's owner has been asked. */
  readonly asks: number;
  /** As `writeSummary` gives it. */
  readonly summary: string;
}

interface Head extends Omit<Summary, 'dormant'> {
  /** Lists of numbers are read several times as fast as a list of objects. JSON writes infinity as null. */
  readonly steps: readonly { path: string; index: number[]; until: (number | null)[]; asks: number[] }[];
}

export function writeSummary({ past, open, dormant }: Summary): string {
  const sorted = [...dormant].map(([path, items]) => ({
    path,
    items: items.toSorted((a, b) => a.until - b.until),
  }));
  const steps = sorted.map(({ path, items }) => ({
    path,
    index: items.map(({ index }) => index),
    until: items.map(({ until }) => until),
    asks: items.map(({ asks }) => asks),
  }));
  const summaries = sorted.flatMap(({ items }) => items.map(({ summary }) => summary));
  return bundle({ past, open, steps } satisfies Head, summaries);
}

/** A step's items come soonest first. */
export function readSummary(text: string): Summary {
  const { head, parts } = unbundle<Head>(text);
  let next = 0;
  const steps = head.steps.map(({ path, index, until, asks }): [string, DormantItem[]] => [
    path,
    index.map((each, at) => ({
      index: each,
      until: until[at] ?? Number.POSITIVE_INFINITY,
      asks: asks[at] as number,
      summary: parts[next++] as string,
    })),
  ]);
  return { past: head.past, open: head.open, dormant: new Map(steps) };
}
