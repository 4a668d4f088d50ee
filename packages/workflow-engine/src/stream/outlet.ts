import { isResponse } from '@beddel/core-executor/internal';
import { RunWaitingError, runInterrupted } from '../contract/errors.ts';
import type { Failure } from '../contract/events.ts';
import { withoutSealed } from '../values/placeholder.ts';
import { type Chunk, type ChunkSink, isContent } from './chunks.ts';
import { failureChunks, type Success, successChunks } from './ending.ts';
import { SseStream } from './sse-stream.ts';

/** How long a chat client is kept waiting so that a quick failure can still have its HTTP status. */
const STATUS_GRACE = 300;

export interface OutletSettings {
  /** The caller takes nothing but a stream. */
  readonly chat: boolean;
  /** Whether a model's response having opened is enough to begin. It is not where an approval may come instead. */
  readonly eager: boolean;
  explain(error: unknown): Failure;
}

/** One remote caller's answer, which turns into a stream as soon as there is something to show. */
export class Outlet implements ChunkSink {
  /** A `Response` once the stream has begun, or else the run's result or its failure. */
  readonly answer: Promise<unknown>;
  readonly #settings: OutletSettings;
  readonly #settle: PromiseWithResolvers<unknown> = Promise.withResolvers();
  /** The start and the steps' states, which are written out only if more follows: a JSON answer shows neither. */
  readonly #held: Chunk[] = [];
  #madeStream: SseStream | undefined;
  #explain: OutletSettings['explain'];
  #onLeave: (() => void) | undefined;
  #begun = false;
  #grace: NodeJS.Timeout | undefined;

  constructor(settings: OutletSettings) {
    this.#settings = settings;
    this.#explain = settings.explain;
    this.answer = this.#settle.promise;
  }

  get backlog(): Promise<void> | undefined {
    return this.#madeStream?.backlog;
  }

  /**
   * Has `action` called if the client stops reading. It is a method since V8 puts a function that is assigned to a
   * property straight into the old generation, where it would keep the whole request alive long after its end.
   */
  onLeave(action: () => void): void {
    this.#onLeave = action;
  }

  /** Changes what the client is told of a failure in mid-stream. */
  explainWith(explain: OutletSettings['explain']): void {
    this.#explain = explain;
  }

  send(chunk: Chunk): void {
    if (!this.#madeStream && (chunk.type === 'start' || chunk.type === 'data-step')) this.#held.push(chunk);
    else this.#stream.send(chunk);
    if (!this.#begun && (isContent(chunk) || (this.#settings.eager && chunk.type === 'start-step')))
      this.begin();
  }

  begin(): void {
    if (this.#begun) return;
    this.#begun = true;
    clearTimeout(this.#grace);
    this.#settle.resolve(this.#stream.toResponse(() => this.#onLeave?.()));
  }

  /** Lets a chat client see the steps' states while it waits for the first words. */
  beginSoon(): void {
    if (this.#settings.chat) this.#grace = setTimeout(() => this.begin(), STATUS_GRACE).unref();
  }

  /** Ends the answer as the run ends. Never rejects. */
  async deliver(ending: Promise<Success>): Promise<void> {
    const { chat } = this.#settings;
    try {
      const success = await ending;
      if (!this.#begun && (!chat || isResponse(success.result)))
        this.#settle.resolve(success.vault ? withoutSealed(success.result) : success.result);
      else this.#end(successChunks(success));
    } catch (error) {
      if (RunWaitingError.isInstance(error) && (chat || this.#begun)) {
        // A bare `finish` would pass half a reply off as the whole.
        this.#end(error.halted ? failureChunks(this.#explain(runInterrupted())) : [{ type: 'finish' }]);
      } else if (this.#begun) this.#end(failureChunks(this.#explain(error)));
      else this.#settle.reject(error);
    } finally {
      clearTimeout(this.#grace);
    }
  }

  get #stream(): SseStream {
    if (!this.#madeStream) {
      this.#madeStream = new SseStream();
      for (const chunk of this.#held.splice(0)) this.#madeStream.send(chunk);
    }
    return this.#madeStream;
  }

  #end(chunks: readonly Chunk[]): void {
    for (const chunk of chunks) this.#stream.send(chunk);
    this.#stream.end();
    this.begin();
  }
}
