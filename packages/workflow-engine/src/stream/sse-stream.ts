import { type Chunk, mergeDeltas } from './chunks.ts';

const HEADERS: Readonly<Record<string, string>> = {
  'content-type': 'text/event-stream',
  // Without `no-transform`, compression holds chunks back until it has a block of them.
  'cache-control': 'no-cache, no-store, no-transform',
  connection: 'keep-alive',
  'x-vercel-ai-ui-message-stream': 'v1',
  'x-accel-buffering': 'no',
};

/** How much unread text makes the writer wait. */
const HIGH_WATER: number = 64 * 1024;

/** `Buffer.from` is cheaper, but its memory is shared, so a chunk would carry parts of other people's replies. */
const encoder: TextEncoder = new TextEncoder();

/**
 * Chunks as server-sent events. All that is written in one turn of the event loop leaves as one
 * piece, at the end of that turn.
 */
export class SseStream {
  #unsent = '';
  /** The last chunk, kept back while the reader lags, so that a writer that does not wait adds bare text to it. */
  #tail: Chunk | undefined;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #state: 'open' | 'ending' | 'closed' = 'open';
  #readerWaits = false;
  #flushDue = false;
  #room: PromiseWithResolvers<void> | undefined;

  send(chunk: Chunk): void {
    if (this.#state !== 'open') return;
    const merged = mergeDeltas(this.#tail, chunk);
    if (!merged) this.#writeTail();
    this.#tail = merged ?? chunk;
    if (this.#unsent.length < HIGH_WATER) this.#writeTail();
    this.#schedule();
  }

  get backlog(): Promise<void> | undefined {
    if (this.#unsent.length < HIGH_WATER || !this.#controller) return undefined;
    this.#room ??= Promise.withResolvers();
    return this.#room.promise;
  }

  end(): void {
    if (this.#state !== 'open') return;
    this.#writeTail();
    this.#unsent += 'data: [DONE]\n\n';
    this.#state = 'ending';
    this.#schedule();
  }

  /** `onLeave` is called if the reader gives up before the end. */
  toResponse(onLeave: () => void): Response {
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#controller = controller;
        },
        pull: () => {
          this.#readerWaits = true;
          this.#flush();
        },
        cancel: () => {
          const early = this.#state === 'open';
          this.#state = 'closed';
          this.#release();
          if (early) onLeave();
        },
      },
      { highWaterMark: 0 },
    );
    return new Response(body, { headers: HEADERS });
  }

  #writeTail(): void {
    if (this.#tail) this.#unsent += `data: ${JSON.stringify(this.#tail)}\n\n`;
    this.#tail = undefined;
  }

  #schedule(): void {
    if (!this.#readerWaits || this.#flushDue) return;
    this.#flushDue = true;
    process.nextTick(this.#flush);
  }

  readonly #flush = (): void => {
    this.#flushDue = false;
    if (!this.#readerWaits || this.#unsent === '') return;
    this.#writeTail();
    const bytes = encoder.encode(this.#unsent);
    this.#readerWaits = false;
    this.#release();
    this.#controller?.enqueue(bytes);
    if (this.#state !== 'ending') return;
    this.#state = 'closed';
    this.#controller?.close();
  };

  #release(): void {
    this.#unsent = '';
    this.#room?.resolve();
    this.#room = undefined;
  }
}
