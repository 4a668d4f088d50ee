import type { RunStore, TicketFilter } from '../contract/store.ts';
import type { Chunk } from '../stream/chunks.ts';
import { bundle, unbundle } from './bundle.ts';
import { type Summary, writeSummary } from './summary.ts';

/** A checkpoint of another format is passed over, since the journal has all that it says. */
const FORMAT = 2;

interface Head {
  /** How many entries it stands for. */
  readonly length: number;
  /** The run's token when it was made. */
  readonly token: number;
  /** What those who go on writing the run's message have to know of it. */
  readonly chunks: readonly Chunk[];
  /** Those that a replay may ask for, but for the dormant items'. Absent if the run had none. */
  readonly tickets: TicketFilter | undefined;
  readonly hasDormant: boolean;
  /** The run had not reached all its waits, so items that could be dormant are not. */
  readonly halted: boolean;
  /** The process had an `onApproval`, which has heard of all that the dormant items ask. */
  readonly notifies: boolean;
}

/** An approval's id, and when it expires in epoch milliseconds. */
export type Unanswered = readonly [id: string, expiresAt: number];

interface Parts {
  /** The approvals that had no answer and are older than `tickets.from`, oldest first. */
  readonly unanswered: readonly Unanswered[];
  /** The whole message of a thread's run. */
  readonly message: readonly Chunk[];
}

/**
 * What a replay still needs of a journal's first entries. It spares a run that wakes often from reading them again.
 * Its large parts are parsed only for those who ask.
 */
export interface Checkpoint extends Head {
  readonly size: number;
  /** For `readSummary`. */
  readonly summary: string;
  unanswered(): Parts['unanswered'];
  message(): Parts['message'];
}

export function writeCheckpoint(head: Head, summary: Summary, { unanswered, message }: Parts): string {
  const parts = [writeSummary(summary), JSON.stringify(unanswered), JSON.stringify(message)];
  return bundle({ format: FORMAT, ...head }, parts);
}

export async function readCheckpoint(store: RunStore, runId: string): Promise<Checkpoint | undefined> {
  const text = await store.checkpoint?.(runId);
  if (!text?.startsWith(`[{"format":${FORMAT},`)) return undefined;
  const { head, parts } = unbundle<Head>(text);
  const [summary, unanswered, message] = parts as [string, string, string];
  return {
    ...head,
    size: text.length,
    summary,
    unanswered: () => JSON.parse(unanswered),
    message: () => JSON.parse(message),
  };
}
