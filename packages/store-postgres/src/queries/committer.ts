import type { Change } from '@beddel/workflow-engine';
import type { Database } from '../server/database.ts';

type Committed = { cancelled: boolean; due: boolean } | undefined;

/** The end of a journal, which the server has taken but may not yet have on its disk. */
interface Tail {
  readonly token: number;
  readonly from: number;
  readonly entries: string[];
  characters: number;
}

/** A tail that grows past this is flushed. */
const TAIL_CHARACTERS = 64_000;
/** Bounds what holders that never release their runs leave behind. */
const MOST_TAILS = 2000;

/**
 * A change of entries alone does not wait for the server's disk, so a crash of the server can take it back.
 * The server then refuses the next change rather than leave a hole, and the entries are sent again from here.
 * If they are not here, the holder is told that it has lost the run, which resumes from what is stored.
 */
export class Committer {
  readonly #db: Database;
  readonly #tails = new Map<string, Tail>();

  constructor(db: Database) {
    this.#db = db;
  }

  async commit(runId: string, token: number, change: Change): Promise<Committed> {
    const tail = this.#tailOf(runId, token, change.from);
    const from = tail.from + tail.entries.length;
    const entries = change.entries.slice(from - change.from);
    const characters = entries.reduce((sum, entry) => sum + entry.length, tail.characters);
    const flush = characters > TAIL_CHARACTERS || !isEntriesAlone(change);

    let result = await this.#send(runId, token, { ...change, from, entries, flush });
    if (result === 'gap') {
      result = await this.#send(runId, token, {
        ...change,
        from: tail.from,
        entries: tail.entries.concat(entries),
        flush,
      });
    }
    this.#tails.delete(runId);
    if (result === undefined || result === 'gap') return undefined;

    if (!flush) {
      for (const entry of entries) tail.entries.push(entry);
      tail.characters = characters;
      this.#keepTail(runId, tail);
    }
    return result;
  }

  #send(runId: string, token: number, change: Change): Promise<Committed | 'gap'> {
    const sql = 'SELECT beddel.commit_change($1, $2, $3, $4) AS value';
    return this.#db.value(sql, runId, token, JSON.stringify(change), change.release && crypto.randomUUID());
  }

  /** Gives a tail that reaches at least to `from`. */
  #tailOf(runId: string, token: number, from: number): Tail {
    const tail = this.#tails.get(runId);
    const fits = tail?.token === token && tail.from <= from && from <= tail.from + tail.entries.length;
    return fits ? tail : { token, from, entries: [], characters: 0 };
  }

  #keepTail(runId: string, tail: Tail): void {
    this.#tails.set(runId, tail);
    if (this.#tails.size <= MOST_TAILS) return;
    const [longestIdle] = this.#tails.keys();
    this.#tails.delete(longestIdle as string);
  }
}

function isEntriesAlone({ flush, tickets, withdraw, leaseMs, release }: Change): boolean {
  return !flush && !tickets?.length && !withdraw?.ids.length && leaseMs === undefined && !release;
}
