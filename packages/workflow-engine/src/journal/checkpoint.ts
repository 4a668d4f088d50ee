import type { TicketFilter } from '../contract/store.ts';
import type { Chunk } from '../stream/chunks.ts';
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

export function readCheckpoint(text: string | undefined): Checkpoint | undefined {
  const found: Checkpoint | undefined = text === undefined ? undefined : JSON.parse(text);
  return found?.format === CHECKPOINT_FORMAT ? found : undefined;
}
