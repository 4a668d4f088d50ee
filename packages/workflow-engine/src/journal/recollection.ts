import type { RunStore, Ticket } from '../contract/store.ts';
import type { Chunk } from '../stream/chunks.ts';
import { readCheckpoint } from './checkpoint.ts';
import type { Entry, StartEntry } from './entries.ts';
import { Knowledge } from './knowledge.ts';

/** What a process has of a run when it takes it up. */
export interface Recollection {
  readonly start: StartEntry;
  readonly knowledge: Knowledge;
  /** What it has just read: the journal from index `from` on, and tickets. */
  readonly entries: readonly Entry[];
  readonly from: number;
  readonly tickets: readonly Ticket[];
  /** Stands for the chunks of the entries before `from`, unless the run was in memory. */
  readonly earlier: readonly Chunk[];
  /** How many characters were read when the run was last read afresh. */
  readonly size: number;
  /** The journal has grown by half the checkpoint's size, so a new one costs in proportion to those entries. */
  readonly outgrown: boolean;
}

export function beginning(start: StartEntry): Recollection {
  const knowledge = new Knowledge(undefined, [], []);
  return { start, knowledge, entries: [start], from: 0, tickets: [], earlier: [], size: 0, outgrown: false };
}

/** Undefined if there is no such run. */
export async function readStart(store: RunStore, runId: string): Promise<StartEntry | undefined> {
  const [text] = await store.entries(runId, 0, 1);
  return text === undefined ? undefined : JSON.parse(text);
}

export async function recollect(store: RunStore, runId: string): Promise<Recollection> {
  const text = await store.checkpoint?.(runId);
  const checkpoint = readCheckpoint(text);
  const from = checkpoint?.length ?? 0;
  const [texts, tickets, [first]] = await Promise.all([
    store.entries(runId, from),
    store.tickets(runId, checkpoint?.tickets),
    checkpoint ? store.entries(runId, 0, 1) : [],
  ]);
  const entries: Entry[] = texts.map((entry) => JSON.parse(entry));
  const growth = sizeOf(texts, []);
  return {
    start: first === undefined ? (entries[0] as StartEntry) : JSON.parse(first),
    knowledge: new Knowledge(checkpoint, entries, tickets),
    entries,
    from,
    tickets,
    earlier: checkpoint?.chunks ?? [],
    size: growth + sizeOf([first ?? '', text ?? ''], tickets),
    outgrown: store.checkpoint !== undefined && growth * 2 >= (text?.length ?? 0),
  };
}

export function sizeOf(texts: readonly string[], tickets: readonly Pick<Ticket, 'body'>[]): number {
  return [...texts, ...tickets.map(({ body }) => body)].reduce((sum, text) => sum + text.length, 0);
}

/** The run's message up to the last entry that was read. */
export function chunksOf({ earlier, entries }: Recollection): Chunk[] {
  return [...earlier, ...entries.flatMap(({ chunks }) => chunks ?? [])];
}
