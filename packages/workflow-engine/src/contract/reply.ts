type Metadata = { readonly providerMetadata?: Readonly<Record<string, unknown>> | undefined };

/** The chunks of the AI SDK's UI message stream that a step may write. The engine adds the rest. */
export type ReplyChunk =
  | { readonly type: 'start-step' }
  | ({
      readonly type: 'text-start' | 'text-end' | 'reasoning-start' | 'reasoning-end';
      readonly id: string;
    } & Metadata)
  | ({
      readonly type: 'text-delta' | 'reasoning-delta';
      readonly id: string;
      readonly delta: string;
    } & Metadata)
  | ({
      readonly type: 'tool-input-available';
      readonly toolCallId: string;
      readonly toolName: string;
      readonly input: unknown;
      readonly dynamic: true;
      readonly title?: string;
    } & Metadata)
  | { readonly type: 'tool-output-available'; readonly toolCallId: string; readonly output: unknown }
  | { readonly type: 'tool-output-error'; readonly toolCallId: string; readonly errorText: string }
  | { readonly type: 'source-url'; readonly sourceId: string; readonly url: string; readonly title?: string }
  | ({ readonly type: 'file'; readonly url: string; readonly mediaType: string } & Metadata);

/** The one assistant message that a run streams. */
export interface Reply {
  /** The ids that tool calls have claimed in this message, which several steps may write. */
  readonly toolCallIds: Set<string>;
  /** Sends a chunk. The first one starts the response, so a failure before it still gets an HTTP status. */
  write(chunk: ReplyChunk): void;
  /** An id for a text or reasoning part that is unique in this message. */
  nextId(): string;
  /** Set while the client reads more slowly than the run writes. Await it before producing more. */
  readonly backlog: Promise<void> | undefined;
  /** Why the latest model turn ended; the message's `finish` chunk carries it. */
  finishReason: string | undefined;
}
