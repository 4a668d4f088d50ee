import type { Reply, ReplyChunk } from '../contract/reply.ts';
import type { Chunk, ChunkSink, StepState } from './chunks.ts';
import { Shown } from './shown.ts';

/**
 * The assistant message of a run. With no sink, it still keeps count of what was streamed. A resumed run
 * takes it up where it stood, and what the replay writes again is not sent again.
 */
export class Message implements Reply {
  readonly #sink: ChunkSink | undefined;
  readonly #onText: ((delta: string) => void) | undefined;
  readonly #shown: Shown;
  readonly #idPrefix: string;
  #parts = 0;

  constructor(
    sink: ChunkSink | undefined,
    onText: ((delta: string) => void) | undefined,
    shown: Shown = new Shown(),
    idPrefix = 'p',
  ) {
    this.#sink = sink;
    this.#onText = onText;
    this.#shown = shown;
    this.#idPrefix = idPrefix;
  }

  /** Grows with each chunk that has content. What was shown cannot be withdrawn. */
  get shown(): number {
    return this.#shown.content;
  }

  get toolCallIds(): Set<string> {
    return this.#shown.toolCallIds;
  }

  get finishReason(): string | undefined {
    return this.#shown.finishReason;
  }

  set finishReason(reason: string | undefined) {
    this.#shown.finishReason = reason;
  }

  get backlog(): Promise<void> | undefined {
    return this.#sink?.backlog;
  }

  nextId(): string {
    return `${this.#idPrefix}${this.#parts++}`;
  }

  write(chunk: ReplyChunk): void {
    if (chunk.type === 'text-delta') this.#onText?.(chunk.delta);
    if (this.#shown.add(chunk)) this.#sink?.send(chunk);
  }

  step(path: string, stepId: string, state: StepState): void {
    const chunk: Chunk = { type: 'data-step', id: path, data: { stepId, state } };
    if (this.#shown.add(chunk)) this.#sink?.send(chunk);
  }

  closeParts(): void {
    for (const [id, type] of this.#shown.openParts) this.write({ type, id });
  }
}
