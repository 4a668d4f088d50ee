import type { Reply, ReplyChunk } from '../contract/reply.ts';
import { type Chunk, type ChunkSink, isContent, type StepState } from './chunks.ts';

/**
 * The assistant message of a run. With no sink, it still keeps count of what was streamed. A resumed run
 * takes it up where it stood, and what the replay writes again is not sent again.
 */
export class Message implements Reply {
  finishReason: string | undefined;
  /** How many chunks with content there have been. What was shown cannot be withdrawn. */
  shown = 0;
  readonly toolCallIds: Set<string> = new Set();
  readonly #sink: ChunkSink | undefined;
  readonly #onText: ((delta: string) => void) | undefined;
  readonly #open: Map<string, 'text-end' | 'reasoning-end'> = new Map();
  readonly #toolChunks: Set<string> = new Set();
  readonly #endedSteps: Set<string> = new Set();
  readonly #idPrefix: string;
  #parts = 0;

  constructor(
    sink: ChunkSink | undefined,
    onText: ((delta: string) => void) | undefined,
    before: readonly Chunk[] = [],
    idPrefix = 'p',
  ) {
    this.#sink = sink;
    this.#onText = onText;
    this.#idPrefix = idPrefix;
    for (const chunk of before) {
      this.#isNews(chunk);
      // The step that made this call may be one that the replay does not enter.
      if (chunk.type === 'tool-input-available') this.toolCallIds.add(chunk.toolCallId);
    }
  }

  get backlog(): Promise<void> | undefined {
    return this.#sink?.backlog;
  }

  nextId(): string {
    return `${this.#idPrefix}${this.#parts++}`;
  }

  write(chunk: ReplyChunk): void {
    if (chunk.type === 'text-delta') this.#onText?.(chunk.delta);
    if (this.#isNews(chunk)) this.#sink?.send(chunk);
  }

  step(path: string, stepId: string, state: StepState): void {
    const chunk: Chunk = { type: 'data-step', id: path, data: { stepId, state } };
    if (this.#isNews(chunk)) this.#sink?.send(chunk);
  }

  closeParts(): void {
    for (const [id, type] of this.#open) this.write({ type, id });
  }

  #isNews(chunk: Chunk): boolean {
    switch (chunk.type) {
      case 'text-delta':
      case 'reasoning-delta':
        break;
      case 'text-start':
      case 'reasoning-start':
        this.#open.set(chunk.id, chunk.type === 'text-start' ? 'text-end' : 'reasoning-end');
        break;
      case 'text-end':
      case 'reasoning-end':
        this.#open.delete(chunk.id);
        break;
      case 'data-step':
        if (this.#endedSteps.has(chunk.id)) return false;
        if (chunk.data.state !== 'running' && chunk.data.state !== 'waiting') this.#endedSteps.add(chunk.id);
        break;
      default: {
        if (!('toolCallId' in chunk)) break;
        const key = `${chunk.type} ${chunk.toolCallId}`;
        if (this.#toolChunks.has(key)) return false;
        this.#toolChunks.add(key);
      }
    }
    if (isContent(chunk)) this.shown++;
    return true;
  }
}
