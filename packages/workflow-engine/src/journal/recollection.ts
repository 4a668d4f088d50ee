import { runDeleted } from '../contract/errors.ts';
import type { RunStore, Ticket } from '../contract/store.ts';
import type { Chunk } from '../stream/chunks.ts';
import { type Checkpoint, readCheckpoint } from './checkpoint.ts';
import type { Entry, StartEntry } from './entries.ts';
import { Knowledge } from './knowledge.ts';

/** A run with fewer characters is read and replayed as quickly as it is woken, and needs no shortcut. */
export const LARGE_RUN = 16_384;
/** A character of the journal takes about this many times as long to replay as one of a checkpoint to read. */
const REPLAY_FACTOR = 32;

/** What a process has of a run when it takes it up. */
export interface Recollection {
  readonly start: StartEntry;
  readonly knowledge: Knowledge;
  /** What it has just read: the journal from index `from` on, and tickets, of which the newest comes last. */
  readonly entries: readonly Entry[];
  readonly from: number;
  readonly tickets: readonly Ticket[];
  /** Stands for the entries before `from`, unless the run was in memory. */
  readonly checkpoint?: Checkpoint | undefined;
  /** How many characters were read when the run was last read afresh. */
  readonly size: number;
  /** The next pause should leave a new checkpoint. */
  readonly outgrown: boolean;
}

export function beginning(start: StartEntry): Recollection {
  const knowledge = new Knowledge(undefined, [], []);
  return { start, knowledge, entries: [start], from: 0, tickets: [], size: 0, outgrown: false };
}

/** Undefined if there is no such run. */
export async function readStart(store: RunStore, runId: string): Promise<StartEntry | undefined> {
  const [text] = await store.entries(runId, 0, 1);
  return text === undefined ? undefined : JSON.parse(text);
}

/** `notifies` says that the app has an `onApproval`, which has to hear of every approval. */
export async function recollect(store: RunStore, runId: string, notifies: boolean): Promise<Recollection> {
  const stored = await readCheckpoint(store, runId);
  const checkpoint = notifies && stored?.hasDormant && !stored.notifies ? undefined : stored;
  const { length: from = 0, size = 0 } = checkpoint ?? {};
  const [texts, tickets, [first]] = await Promise.all([
    store.entries(runId, from),
    readTickets(store, runId, checkpoint),
    checkpoint ? store.entries(runId, 0, 1) : [],
  ]);
  const entries: Entry[] = texts.map((entry) => JSON.parse(entry));
  const start: Entry | undefined = first === undefined ? entries[0] : JSON.parse(first);
  if (start?.type !== 'start') throw runDeleted(runId);
  const knowledge = new Knowledge(checkpoint, entries, tickets);
  await knowledge.complete(store, runId);
  const growth = sizeOf(texts, []);
  return {
    start,
    knowledge,
    entries,
    from,
    tickets,
    checkpoint,
    size: size + growth + sizeOf([first ?? ''], tickets),
    outgrown: store.checkpoint !== undefined && (checkpoint?.halted || growth >= worthReplacing(size)),
  };
}

/** By how much the journal has to grow to pay for a new checkpoint in place of one of this size. */
function worthReplacing(size: number): number {
  return Math.min(size, LARGE_RUN + size / REPLAY_FACTOR) / 2;
}

/** Those that the checkpoint names, and those of its dormant items that have been answered since. */
async function readTickets(
  store: RunStore,
  runId: string,
  checkpoint: Checkpoint | undefined,
): Promise<Ticket[]> {
  if (!checkpoint?.hasDormant) return store.tickets(runId, checkpoint?.tickets);
  const [named, changed] = await Promise.all([
    store.tickets(runId, checkpoint.tickets),
    readChanged(store, runId, checkpoint),
  ]);
  const ids = new Set(named.map(({ id }) => id));
  return [...changed.filter(({ id }) => !ids.has(id)), ...named];
}

/** The tickets that have been answered since the checkpoint was made, and perhaps others. */
export async function readChanged(store: RunStore, runId: string, checkpoint: Checkpoint): Promise<Ticket[]> {
  const { token, hasDormant, tickets } = checkpoint;
  return store.ticketsSince?.(runId, token) ?? store.tickets(runId, hasDormant ? undefined : tickets);
}

export function sizeOf(texts: readonly string[], tickets: readonly Pick<Ticket, 'body'>[]): number {
  return [...texts, ...tickets.map(({ body }) => body)].reduce((sum, text) => sum + text.length, 0);
}

export function chunksOf(entries: readonly Entry[]): Chunk[] {
  return entries.flatMap(({ chunks }) => chunks ?? []);
}
