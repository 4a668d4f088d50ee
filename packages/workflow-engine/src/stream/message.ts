import type { Failure } from '../contract/events.ts';
import type { Reply, ReplyChunk } from '../contract/reply.ts';
import { isRecord } from '../shapes/shape.ts';
import { asText } from '../text/parse-text.ts';
import type { ChunkSink, StepState } from './chunks.ts';

/** The assistant message of a run. With no sink, it still keeps count of what was streamed. */
export class Message implements Reply {
  finishReason: string | undefined;
  /** How many chunks with content there have been. What was shown cannot be withdrawn. */
  shown = 0;
  readonly #sink: ChunkSink | undefined;
  readonly #onText: ((delta: string) => void) | undefined;
  readonly #open: Map<string, 'text-end' | 'reasoning-end'> = new Map();
  #parts = 0;

  constructor(sink: ChunkSink | undefined, onText: ((delta: string) => void) | undefined) {
    this.#sink = sink;
    this.#onText = onText;
  }

  get backlog(): Promise<void> | undefined {
    return this.#sink?.backlog;
  }

  nextId(): string {
    return `p${this.#parts++}`;
  }

  write(chunk: ReplyChunk): void {
    if (chunk.type === 'text-delta') this.#onText?.(chunk.delta);
    else if (chunk.type === 'text-start') this.#open.set(chunk.id, 'text-end');
    else if (chunk.type === 'reasoning-start') this.#open.set(chunk.id, 'reasoning-end');
    else if (chunk.type === 'text-end' || chunk.type === 'reasoning-end') this.#open.delete(chunk.id);
    if (chunk.type !== 'start-step') this.shown++;
    this.#sink?.send(chunk);
    this.#sink?.begin();
  }

  step(path: string, stepId: string, state: StepState): void {
    this.#sink?.send({ type: 'data-step', id: path, data: { stepId, state } });
  }

  /** Earlier steps' results stay on the server once something has streamed, unless the file says `return`. */
  finish(result: unknown, explicit: boolean): void {
    const streamed = this.shown > 0;
    this.#closeParts();
    if (explicit || !streamed) this.#sink?.send({ type: 'data-result', data: result });
    if (!streamed) {
      const id = this.nextId();
      this.write({ type: 'text-start', id });
      this.write({
        type: 'text-delta',
        id,
        delta: isRecord(result) && typeof result.text === 'string' ? result.text : asText(result),
      });
      this.write({ type: 'text-end', id });
    }
    this.#sink?.send({ type: 'finish', finishReason: this.finishReason });
  }

  fail({ code, message, traceId }: Failure): void {
    this.#closeParts();
    this.#sink?.send({ type: 'error', errorText: `${message} (${code}, trace ${traceId})` });
    this.#sink?.send({ type: 'finish', finishReason: 'error' });
  }

  #closeParts(): void {
    for (const [id, type] of this.#open) this.write({ type, id });
  }
}
