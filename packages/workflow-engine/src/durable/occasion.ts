import type { RunListener } from '../contract/events.ts';

/** The share of `maxDuration` in which calls may be expected to end. */
const SAFE_SHARE = 0.8;

/** The request, or the call from a script, on which runs are being worked on. */
export class Occasion {
  readonly listeners: readonly (RunListener | undefined)[];
  readonly #endsAt: number;

  private constructor(endsAt: number, listeners: Occasion['listeners']) {
    this.#endsAt = endsAt;
    this.listeners = listeners;
  }

  static begin(maxDuration: number | undefined, listeners: Occasion['listeners']): Occasion {
    return new Occasion(
      performance.now() + (maxDuration ?? Number.POSITIVE_INFINITY) * SAFE_SHARE,
      listeners,
    );
  }

  /** The same time, for a run that is not the one that the listeners asked for. */
  unheard(): Occasion {
    return new Occasion(this.#endsAt, []);
  }

  /** Whether work that takes this long would end in time. */
  hasTimeFor(milliseconds: number): boolean {
    return performance.now() + milliseconds < this.#endsAt;
  }
}
