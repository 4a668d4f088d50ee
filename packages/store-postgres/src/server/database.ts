import { setTimeout as sleep } from 'node:timers/promises';
import { migration } from '../schema/migrate.ts';
import { isPassing, storeFailure } from './failure.ts';
import type { OpenPool } from './pool.ts';

type Parser = (text: string) => unknown;

/** By type id: bigint, integer, double, jsonb and boolean. The app's own parsers never touch our rows. */
const PARSERS: Readonly<Record<number, Parser>> = {
  20: Number,
  23: Number,
  701: Number,
  3802: JSON.parse,
  16: (text) => text === 't',
};
const TYPES: { getTypeParser(id: number): Parser } = { getTypeParser: (id) => PARSERS[id] ?? String };

/**
 * Sends statements, each a transaction of its own that leaves nothing in the session, so a pooler may stand
 * between. One that meets a passing failure is sent again, and may therefore take effect twice.
 *
 * Statements name their schema `beddel.`, which is replaced with the real one.
 */
export class Database {
  readonly #openPool: () => Promise<OpenPool>;
  readonly #schema: string;
  readonly #retryFor: number;
  readonly #calls = new Set<Promise<unknown>>();
  #opened: Promise<OpenPool> | undefined;

  constructor(openPool: () => Promise<OpenPool>, schema: string, retryFor: number) {
    this.#openPool = openPool;
    this.#schema = schema;
    this.#retryFor = retryFor;
  }

  async all<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    const call = this.#persist(this.#inSchema(sql), values);
    this.#calls.add(call);
    try {
      return (await call) as Row[];
    } finally {
      this.#calls.delete(call);
    }
  }

  /** The column `value` of the first row. Undefined if it is null, or there is no row. */
  async value<T>(sql: string, ...values: unknown[]): Promise<T> {
    const [row] = await this.all<{ value: T }>(sql, ...values);
    return (row?.value ?? undefined) as T;
  }

  /** Lets the calls under way finish: a pool that is ended never answers those in its queue. */
  async close(): Promise<void> {
    const opened = this.#opened;
    this.#opened = undefined;
    await Promise.allSettled(this.#calls);
    await opened?.then(
      ({ end }) => end(),
      () => {},
    );
  }

  async #persist(text: string, values: unknown[]): Promise<unknown[]> {
    let deadline: number | undefined;
    for (let pause = 10; ; pause = Math.min(2 * pause, 1000)) {
      try {
        const query = { text, values, types: TYPES };
        return (await (await this.#open()).pool.query(query)).rows;
      } catch (error) {
        deadline ??= performance.now() + this.#retryFor;
        if (!isPassing(error) || performance.now() >= deadline) throw storeFailure(this.#schema, error);
        await sleep(pause * Math.random());
      }
    }
  }

  #open(): Promise<OpenPool> {
    this.#opened ??= this.#migrated().catch((error) => {
      this.#opened = undefined;
      throw error;
    });
    return this.#opened;
  }

  async #migrated(): Promise<OpenPool> {
    const opened = await this.#openPool();
    try {
      await opened.pool.query({ text: this.#inSchema(migration(this.#schema)) });
      return opened;
    } catch (error) {
      await opened.end();
      throw error;
    }
  }

  #inSchema(sql: string): string {
    return sql.replaceAll('beddel.', `"${this.#schema}".`);
  }
}
