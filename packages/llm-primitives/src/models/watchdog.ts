import type { Context } from '@beddel/core-executor';
import { LONGEST_TIMER } from '@beddel/core-executor/internal';
import { modelError } from './failures.ts';

/**
 * Ends one request to a provider when its call is aborted or its stream goes silent, whether or not the
 * provider heeds the signal. It sets one timer for each `limit` that passes, and none for a chunk.
 */
export class Watchdog {
  readonly #controller = new AbortController();
  /** Kept, because looking up the global costs as much as reading it. */
  readonly #clock: Pick<Performance, 'now'> = performance;
  readonly #limit: number;
  #heardAt: number = Number.POSITIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reject: ((reason: unknown) => void) | undefined;
  #reader: ReadableStreamDefaultReader | undefined;
  stopped = false;

  /** `limit` is the longest silence, in milliseconds. Silence counts from the first `heard`. */
  constructor(limit: number) {
    this.#limit = limit;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  async guard<T>(context: Context, work: () => Promise<T>): Promise<T> {
    context.throwIfAborted();
    const release = context.onAbort((reason) => this.#stop(reason));
    if (this.#limit !== Number.POSITIVE_INFINITY) this.#check();
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#reject = reject;
        work().then(resolve, (error: unknown) => this.#stop(error));
      });
    } finally {
      release();
      clearTimeout(this.#timer);
    }
  }

  /** A reader that is cancelled when the request ends early. */
  read<T>(stream: ReadableStream<T>): ReadableStreamDefaultReader<T> {
    const reader = stream.getReader();
    this.#reader = reader;
    if (this.stopped) this.#cancel();
    return reader;
  }

  heard(): void {
    this.#heardAt = this.#clock.now();
  }

  /** Stops counting silence until the next `heard`, while the wait is for someone else. */
  rest(): void {
    this.#heardAt = Number.POSITIVE_INFINITY;
  }

  #check(): void {
    const left = this.#limit - Math.max(0, this.#clock.now() - this.#heardAt);
    if (left > 0)
      this.#timer = setTimeout(() => this.#check(), Math.min(Math.ceil(left), LONGEST_TIMER)).unref();
    else this.#stop(modelError('MODEL_FAILED', `The model sent nothing for ${this.#limit / 1000} s.`));
  }

  #stop(reason: unknown): void {
    if (this.stopped) return;
    this.stopped = true;
    this.#reject?.(reason);
    this.#controller.abort(reason);
    this.#cancel();
  }

  #cancel(): void {
    // A stream that has already failed rejects with the error that is being reported.
    this.#reader?.cancel().catch(() => {});
  }
}
