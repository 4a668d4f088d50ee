import type { Change, RunStore, StoredRun } from '../contract/store.ts';
import type { Entry } from '../journal/entries.ts';
import { LARGE_RUN, type Recollection, sizeOf } from '../journal/recollection.ts';
import type { StoredVault } from '../journal/stored-vault.ts';
import type { Program } from '../load/library.ts';
import { Bookmarks } from '../run/bookmarks.ts';

/** Most runs wait once or twice, and are not worth memory. */
const FIRST_TOKEN = 3;

/** What a run's steps begin with. */
export interface RunValues {
  /** Sealed by `vault`. */
  readonly input: unknown;
  readonly vault: StoredVault | undefined;
  /** How many characters of its thread the input holds. */
  readonly historySize: number;
  /** False if `mayStay` is, or while an earlier turn of its thread is unfinished, and so may change. */
  readonly mayStay: boolean;
}

/** Whether a run has woken often enough to stay in memory, and its store and its steps allow that. */
export function mayStay(store: RunStore, { token }: StoredRun, { agents }: Program): boolean {
  const allowed = store.ticketsSince !== undefined && !agents.some(({ checked }) => checked?.mayEdit);
  return token >= FIRST_TOKEN && allowed;
}

type Cursor = Pick<Recollection, 'start' | 'knowledge' | 'from' | 'size'> & { readonly token: number };

/**
 * A large run that a process keeps in memory while it waits, so that its next wake costs only what has changed.
 * It is read afresh once it has grown by half, which leaves a new checkpoint, and is paid for by that growth.
 */
export class WarmRun {
  readonly bookmarks: Bookmarks = new Bookmarks();
  readonly variableTexts: Set<string> = new Set();
  readonly values: RunValues;
  readonly #createdAt: number;
  readonly #env: readonly string[];
  readonly #variables: string;
  #cursor: Cursor;
  #growth = 0;
  /** What this process has stored since the cursor. */
  #written: Pick<Change, 'entries' | 'tickets'>[] = [];

  /** Undefined unless the run is worth keeping, and a wake from memory would be like any other. */
  static of(run: StoredRun, read: Recollection, program: Program, values: RunValues): WarmRun | undefined {
    const isLarge = read.size + values.historySize >= LARGE_RUN;
    return values.mayStay && isLarge ? new WarmRun(run, read, program, values) : undefined;
  }

  private constructor(run: StoredRun, read: Recollection, { env }: Program, values: RunValues) {
    this.values = values;
    this.#createdAt = run.createdAt;
    this.#env = env;
    this.#variables = valuesOf(env);
    this.#cursor = cursorAfter(run, read);
  }

  get size(): number {
    return this.#cursor.size + this.values.historySize;
  }

  get outgrown(): boolean {
    return this.#growth * 2 >= this.size;
  }

  /** Whether a wake could begin from it. */
  get isUsable(): boolean {
    return !this.outgrown && !this.bookmarks.spoilt;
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
    if (valuesOf(this.#env) !== this.#variables) return undefined;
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
    await known.knowledge.complete(store, run.id);
    const read = { ...known, entries, tickets, outgrown: false };
    this.#cursor = cursorAfter(run, read);
    this.#written = [];
    return read;
  }
}

function cursorAfter({ token }: StoredRun, { start, knowledge, from, entries, size }: Recollection): Cursor {
  return { start: { ...start, input: undefined }, knowledge, from: from + entries.length, size, token };
}

function valuesOf(env: readonly string[]): string {
  return JSON.stringify(env.map((name) => process.env[name]));
}
