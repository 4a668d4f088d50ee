import type { RunStore, Ticket, TicketFilter } from '../contract/store.ts';
import type { Chunk } from '../stream/chunks.ts';
import type { Entry, StartEntry } from './entries.ts';
import type { PastSummary } from './past.ts';

/** A checkpoint of another format is passed over, since the journal has all that it says. */
export const CHECKPOINT_FORMAT = 1;

/** What a replay still needs of a journal's first entries. It spares a run that wakes often from reading them again. */
export interface Checkpoint {
  readonly format: typeof CHECKPOINT_FORMAT;
  /** How many entries it stands for. */
  readonly length: number;
  readonly past: PastSummary;
  readonly chunks: readonly Chunk[];
  /** Absent if the run had none. */
  readonly tickets?: TicketFilter | undefined;
}

/** What a process knows of a run when it takes it up. */
export interface Recollection {
  readonly start: StartEntry;
  readonly checkpoint?: Checkpoint | undefined;
  /** The journal from index `from` on. The checkpoint stands for the rest. */
  readonly entries: readonly Entry[];
  readonly from: number;
  readonly tickets: readonly Ticket[];
  /** The journal has grown by half the checkpoint's size, so a new one costs in proportion to those entries. */
  readonly outgrown: boolean;
}

export function beginning(start: StartEntry): Recollection {
  return { start, entries: [start], from: 0, tickets: [], outgrown: false };
}

/** Undefined if there is no such run. */
export async function readStart(store: RunStore, runId: string): Promise<StartEntry | undefined> {
  const [text] = await store.entries(runId, 0, 1);
  return text === undefined ? undefined : JSON.parse(text);
}

export function readCheckpoint(text: string | undefined): Checkpoint | undefined {
  const found: Checkpoint | undefined = text === undefined ? undefined : JSON.parse(text);
  return found?.format === CHECKPOINT_FORMAT ? found : undefined;
}

export async function recollect(store: RunStore, runId: string): Promise<Recollection> {
  const text = await store.checkpoint?.(runId);
  const checkpoint = readCheckpoint(text);
  const from = checkpoint?.length ?? 0;
  const [texts, tickets, start] = await Promise.all([
    store.entries(runId, from),
    store.tickets(runId, checkpoint?.tickets),
    checkpoint && readStart(store, runId),
  ]);
  const entries: Entry[] = texts.map((entry) => JSON.parse(entry));
  const growth = texts.reduce((sum, entry) => sum + entry.length, 0);
  return {
    start: (checkpoint ? start : entries[0]) as StartEntry,
    checkpoint,
    entries,
    from,
    tickets,
    outgrown: store.checkpoint !== undefined && growth * 2 >= (text?.length ?? 0),
  };
}
