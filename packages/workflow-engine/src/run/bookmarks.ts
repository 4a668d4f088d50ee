import { Suspension } from '@beddel/core-executor';
import { itemsAround } from '../values/item-path.ts';

/**
 * Where the steps of a paused run stood, for a process that keeps the run in memory. They are only a shortcut:
 * a step that has one goes on as if it had been replayed up to there.
 */
export class Bookmarks {
  /** A value that they hold has been edited, which a replay would undo. */
  spoilt = false;
  readonly #states: Map<string, unknown> = new Map();
  /** The numbers of the items or rounds, by their step's path. */
  readonly #stirred: Map<string, Set<number>> = new Map();

  /** Gives `work` the state that it had when it last had to wait, or else a new one. */
  around<State, Result>(
    path: string,
    key: string,
    begin: () => State,
    work: (state: State, resumed: boolean) => Result,
  ): Result {
    const place = `${key} ${path}`;
    const resumed = this.#states.has(place);
    const state = resumed ? (this.#states.get(place) as State) : begin();
    const end = <T>(result: T): T => {
      if (resumed) this.#states.delete(place);
      return result;
    };
    const stop = (error: unknown): never => {
      if (Suspension.isInstance(error)) this.#states.set(place, state);
      else this.#states.delete(place);
      throw error;
    };
    try {
      const result = work(state, resumed);
      return result instanceof Promise ? (result.then(end, stop) as Result) : end(result);
    } catch (error) {
      return stop(error);
    }
  }

  /** Notes that something has happened at a path, so that the items around it have to be entered. */
  stir(path: string): void {
    for (const { step, index } of itemsAround(path))
      this.#stirred.set(step, (this.#stirred.get(step) ?? new Set<number>()).add(index));
  }

  takeStirred(path: string): number[] {
    const numbers = [...(this.#stirred.get(path) ?? [])];
    this.#stirred.delete(path);
    return numbers.sort((a, b) => a - b);
  }
}
