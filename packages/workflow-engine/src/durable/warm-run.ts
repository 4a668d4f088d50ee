import type { Change, RunStore, StoredRun } from '../contract/store.ts';
import type { Entry } from '../journal/entries.ts';
import { chunksOf, type Recollection, sizeOf } from '../journal/recollection.ts';
import type { StoredVault } from '../journal/stored-vault.ts';
import { Bookmarks } from '../run/bookmarks.ts';
import { condense } from '../stream/condense.ts';

/** Most runs wait once or twice, and a small one is read as quickly as it is woken. Neither is worth memory. */
const FIRST_TOKEN = 3;
const LEAST_SIZE = 16_384;

/** What a run's steps begin with. */
export interface RunValues {
  /** Sealed by `vault`. */
  readonly input: unknown;
  readonly vault: StoredVault | undefined;
  /** The environment variables that it may read. */
  readonly env: readonly string[];
  /** How many characters of its thread were read for the input. */
  readonly threadSize: number;
}

type Cursor = Pick<Recollection, 'start' | 'knowledge' | 'from' | 'earlier'> & { readonly token: number };

/**
 * A large run that a process keeps in memory while it waits, so that its next wake costs only what has changed.
 * It is read afresh once it has grown by half, which leaves a new checkpoint, and is paid for by that growth.
 */
export class WarmRun {
  readonly bookmarks: Bookmarks = new Bookmarks();
  readonly variableTexts: Set<string> = new Set();
  readonly values: RunValues;
  /** The characters that were read to take it up. */
  readonly size: number;
  readonly #createdAt: number;
  readonly #variables: string;
  #cursor: Cursor;
  #growth = 0;
  /** What this process has stored since the cursor. */
  #written: Pick<Change, 'entries' | 'tickets'>[] = [];

  /** Undefined if it is not worth keeping, or the store cannot say what has changed. */
  static of(store: RunStore, run: StoredRun, read: Recollection, values: RunValues): WarmRun | undefined {
    const size = read.size + values.threadSize;
    const pays = run.token >= FIRST_TOKEN && size >= LEAST_SIZE;
    return pays && store.ticketsSince ? new WarmRun(run, read, values, size) : undefined;
  }

  private constructor(run: StoredRun, read: Recollection, values: RunValues, size: number) {
    this.values = values;
    this.size = size;
    this.#createdAt = run.createdAt;
    this.#variables = valuesOf(values.env);
    this.#cursor = cursorAfter(run, read);
  }

  get outgrown(): boolean {
    return this.#growth * 2 >= this.size;
  }

  noteStored({ entries, tickets = [] }: Change): void {
    this.#growth += sizeOf(entries, tickets);
    if (!this.outgrown) this.#written.push({ entries, tickets });
  }

  /** Reads what is new in a run that has just been claimed. Undefined if it has to be read whole. */
  async catchUp(store: RunStore, run: StoredRun): Promise<Recollection | undefined> {
    const { token, ...known } = this.#cursor;
    // Its id may have gone to a new run, and a result may have been made from a variable that has changed.
    if (run.createdAt !== this.#createdAt || run.token <= token) return undefined;
    if (valuesOf(this.values.env) !== this.#variables) return undefined;
    const [texts, tickets = []] = await Promise.all([
      store.entries(run.id, known.from),
      store.ticketsSince?.(run.id, token),
    ]);

    const written = this.#written.flatMap(({ entries }) => entries);
    const opened = this.#written.flatMap((change) => change.tickets ?? []);
    const ids = new Set(tickets.map(({ id }) => id));
    // A database that crashes may lose its last writes, on which the bookmarks rest.
    if (written.some((text, at) => text !== texts[at]) || opened.some(({ id }) => !ids.has(id)))
      return undefined;
    this.#growth += sizeOf(texts.slice(written.length), []);
    if (this.outgrown) return undefined;

    const entries: Entry[] = texts.map((text) => JSON.parse(text));
    for (const path of known.knowledge.update(entries, tickets)) this.bookmarks.stir(path);
    const read = { ...known, entries, tickets, size: sizeOf(texts, tickets), outgrown: false };
    this.#cursor = cursorAfter(run, read);
    this.#written = [];
    return read;
  }
}

function cursorAfter({ token, turn }: StoredRun, read: Recollection): Cursor {
  const { start, knowledge, from, entries } = read;
  // Only a thread asks for the whole message again.
  const earlier = turn === undefined ? [] : condense(chunksOf(read), undefined);
  return { start: { ...start, input: undefined }, knowledge, from: from + entries.length, earlier, token };
}

function valuesOf(env: readonly string[]): string {
  return JSON.stringify(env.map((name) => process.env[name]));
}
