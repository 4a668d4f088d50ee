import type { RunEvent } from '../contract/events.ts';
import type { ReplyChunk } from '../contract/reply.ts';

export type StepState = 'running' | 'done' | 'skipped' | 'failed' | 'waiting';

/** The data parts that a chat client finds in Beddel's messages, by name. */
export type BeddelDataParts = {
  step: { stepId: string; state: StepState };
  result: unknown;
  /** An approval that someone other than the chat's owner decides. */
  approval: { state: 'waiting' | 'approved' | 'refused' | 'expired' | 'withdrawn' };
  /** Transient: it reaches `onData`, and is not kept in the message. */
  trace: RunEvent;
};

/** All that goes on the wire. */
export type Chunk =
  | ReplyChunk
  | { readonly type: 'start'; readonly messageId?: string }
  | { readonly type: 'finish'; readonly finishReason?: string | undefined }
  | { readonly type: 'error'; readonly errorText: string }
  | { readonly type: 'data-step'; readonly id: string; readonly data: BeddelDataParts['step'] }
  | { readonly type: 'data-approval'; readonly id: string; readonly data: BeddelDataParts['approval'] }
  | { readonly type: 'tool-approval-request'; readonly approvalId: string; readonly toolCallId: string }
  | { readonly type: 'tool-output-denied'; readonly toolCallId: string }
  | { readonly type: 'data-result'; readonly data: unknown }
  | { readonly type: 'data-trace'; readonly data: RunEvent; readonly transient: true };

/** Starts the id of each tool part that stands for the owner's approval. No model made that call. */
export const APPROVAL_PREFIX = 'bdl_';

/** Whether a chunk is something that a step has streamed, as opposed to what the engine says around it. */
export function isContent(chunk: Chunk): boolean {
  const { type } = chunk;
  if (type === 'text-delta') return true;
  if ('toolCallId' in chunk) return !chunk.toolCallId.startsWith(APPROVAL_PREFIX);
  return type !== 'start-step' && type !== 'start' && type !== 'finish' && !type.startsWith('data-');
}

/** One chunk that says what these two do, if the second continues the text of the first. */
export function mergeDeltas(first: Chunk | undefined, next: Chunk): Chunk | undefined {
  if (!first || !('delta' in first) || !('delta' in next) || first.id !== next.id) return undefined;
  const providerMetadata = next.providerMetadata ?? first.providerMetadata;
  return { ...next, delta: first.delta + next.delta, providerMetadata };
}

/** Where a message's chunks go. */
export interface ChunkSink {
  send(chunk: Chunk): void;
  readonly backlog: Promise<void> | undefined;
}
