import type { RunStore, Turn } from '../contract/store.ts';
import { readCheckpoint } from '../journal/checkpoint.ts';
import { walkJournal } from '../journal/walk.ts';
import type { Chunk } from '../stream/chunks.ts';
import { partsOf } from '../stream/parts.ts';

/** A run's message as far as its first entries tell it. */
export interface StoredMessage {
  readonly chunks: readonly Chunk[];
  readonly entries: number;
}

/** A run's message as its thread keeps it. Undefined if it has shown nothing. */
export function replyText(runId: string, chunks: readonly Chunk[]): string | undefined {
  const parts = partsOf(chunks);
  return parts.length > 0 ? JSON.stringify({ id: runId, role: 'assistant', parts }) : undefined;
}

/**
 * Stands in the thread while a large run waits, so that a pause need not write the whole message again.
 * It is part of the stored format, which every later release has to read.
 */
export function pendingReply(runId: string): string {
  return JSON.stringify({ id: runId, role: 'assistant', parts: [] });
}

/** Puts what their runs have shown so far in the place of pending replies. */
export async function completeReplies(store: RunStore, turns: readonly Turn[]): Promise<Turn[]> {
  const complete = [...turns];
  for (const [at, turn] of turns.entries()) {
    if (!turn.reply?.endsWith('"parts":[]}')) continue;
    const runId: string = JSON.parse(turn.reply).id;
    complete[at] = { ...turn, reply: replyText(runId, (await readMessage(store, runId)).chunks) };
  }
  return complete;
}

export async function readMessage(store: RunStore, runId: string): Promise<StoredMessage> {
  const checkpoint = await readCheckpoint(store, runId);
  const chunks = [...(checkpoint?.message() ?? [])];
  const entries = await walkJournal(store, runId, checkpoint?.length ?? 0, (entry) => {
    for (const chunk of entry.chunks ?? []) chunks.push(chunk);
  });
  return { chunks, entries };
}
