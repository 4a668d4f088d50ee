import type { Logger } from '@beddel/core-executor';

type After = (work: Promise<unknown>) => void;

/** Hands work that outlasts a response to Next's `after`, which is loaded when there first is some. */
export class NextAfter {
  /** Settles once all work so far has been handed over. A host may freeze what it hears of after the response. */
  handedOver: Promise<void> | undefined;
  readonly #logger: Logger;
  #after: Promise<After | undefined> | undefined;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  readonly waitUntil = (work: Promise<unknown>): void => {
    if (!process.env.NEXT_RUNTIME) return;
    this.#after ??= this.#load();
    // `after` throws outside a request, where there is no response for the work to outlast.
    this.handedOver = this.#after.then((after) => after?.(work)).catch(() => {});
  };

  async #load(): Promise<After | undefined> {
    // Bundlers let an import inside `try` go unresolved, so an app without Next.js still builds.
    try {
      return (await import('next/server.js')).after;
    } catch (error) {
      this.#logger.warn("beddel: Next's `after` could not be loaded. Set the `waitUntil` option.", error);
      return undefined;
    }
  }
}
