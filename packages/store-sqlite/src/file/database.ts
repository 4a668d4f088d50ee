import { statSync } from 'node:fs';
import type { DatabaseSync, StatementSync } from 'node:sqlite';
import { storeFailure } from './failure.ts';
import { open } from './open.ts';
import { scrub } from './scrub.ts';

type Value = string | number | null;
/** In order for `?`, or by name for `:name`. Node 22.13 cannot bind `?1`. */
type Values = Value[] | [Record<string, Value>];

/**
 * A connection that opens on first use, prepares each statement once, and fails with `STORE_FAILED`.
 * Write `LIMIT +?`: with a bare parameter there, SQLite plans the statement anew each time that it runs.
 */
export class Database {
  readonly #file: string;
  readonly #lockTimeout: number;
  readonly #statements = new Map<string, StatementSync>();
  #connection: DatabaseSync | undefined;

  constructor(file: string, lockTimeout: number) {
    this.#file = file;
    this.#lockTimeout = lockTimeout;
  }

  get<Row>(sql: string, ...values: Values): Row | undefined {
    return this.#guard(() =>
      this.#exists() ? (this.#prepared(sql).get(...(values as Value[])) as Row) : undefined,
    );
  }

  all<Row>(sql: string, ...values: Values): Row[] {
    return this.#guard(() =>
      this.#exists() ? (this.#prepared(sql).all(...(values as Value[])) as Row[]) : [],
    );
  }

  /** Gives the key of the row that it inserted, or undefined if it left things as they were. */
  insert(sql: string, ...values: Value[]): number | undefined {
    const { changes, lastInsertRowid } = this.#guard(() => this.#prepared(sql).run(...values));
    return changes === 0 ? undefined : Number(lastInsertRowid);
  }

  run(sql: string, ...values: Values): void {
    // `get` makes no object to report the changes in.
    this.get(sql, ...values);
  }

  /** Does `work` all or nothing, as the file's only writer. With `flush`, it is on the disk when this returns. */
  write<T>(work: () => T, flush = false): T {
    try {
      const connection = this.#open();
      if (flush) connection.exec('PRAGMA synchronous = FULL');
      this.run('BEGIN IMMEDIATE');
      const result = work();
      // SQLite flushes only if a page changed, and this change may be one that is already in the log.
      if (flush) this.run('UPDATE upkeep SET flushes = flushes + 1');
      this.run('COMMIT');
      if (flush) connection.exec('PRAGMA synchronous = NORMAL');
      return result;
    } catch (error) {
      // Some failures roll back and some do not. Closing does, and the next use starts from the file.
      this.#disconnect();
      throw storeFailure(this.#file, error);
    }
  }

  close(): void {
    try {
      this.#guard(() => this.#connection && scrub(this.#connection));
    } finally {
      this.#disconnect();
    }
  }

  /** A read finds nothing in a file that is not there, and does not create it. */
  #exists(): boolean {
    return this.#connection !== undefined || statSync(this.#file, { throwIfNoEntry: false }) !== undefined;
  }

  #open(): DatabaseSync {
    this.#connection ??= open(this.#file, this.#lockTimeout);
    return this.#connection;
  }

  #disconnect(): void {
    this.#statements.clear();
    this.#connection?.close();
    this.#connection = undefined;
  }

  #prepared(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (statement === undefined) {
      statement = this.#open().prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #guard<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw storeFailure(this.#file, error);
    }
  }
}
