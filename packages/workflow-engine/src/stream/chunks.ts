import type { RunEvent } from '../contract/events.ts';
import type { ReplyChunk } from '../contract/reply.ts';

export type StepState = 'running' | 'done' | 'skipped' | 'failed' | 'waiting';

/** The data parts that a chat client finds in Beddel's messages, by name. */
export type BeddelDataParts = {
  step: { stepId: string; state: StepState };
  result: unknown;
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
  | { readonly type: 'data-result'; readonly data: unknown }
  | { readonly type: 'data-trace'; readonly data: RunEvent; readonly transient: true };

/** Where a message's chunks go. */
export interface ChunkSink {
  send(chunk: Chunk): void;
  /** The message has something to show. */
  begin(): void;
  readonly backlog: Promise<void> | undefined;
}
