import type { RunStore, TicketFilter } from '../contract/store.ts';
import type { Chunk } from '../stream/chunks.ts';
import { bundle, unbundle } from './bundle.ts';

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
}

/**
 * What a replay still needs of a journal's first entries. It spares a run that wakes often from reading them again.
 * Its large parts are read only by those who ask for them.
 */
export interface Checkpoint extends Head {
  /** As `writeSummary` gives it. */
  readonly summary: string;
  /** The ids of the approvals that had no answer, oldest first, up to where `tickets` takes in all. */
  unanswered(): readonly string[];
  /** The whole message of a thread's run. */
  message(): readonly Chunk[];
}

export function writeCheckpoint({ summary, unanswered, message, ...head }: Checkpoint): string {
  return bundle({ format: FORMAT, ...head }, [
    summary,
    JSON.stringify(unanswered()),
    JSON.stringify(message()),
  ]);
}

export async function readCheckpoint(
  store: RunStore,
  runId: string,
): Promise<(Checkpoint & { readonly size: number }) | undefined> {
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
