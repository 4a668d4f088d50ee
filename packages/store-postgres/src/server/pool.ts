import { InvalidInputError } from '@beddel/core-executor';

/** What the store needs of a `pg` Pool. */
export interface PostgresPool {
  query(query: { text: string; values?: unknown[] }): Promise<{ rows: unknown[] }>;
}

export interface OpenPool {
  readonly pool: PostgresPool;
  end(): Promise<void>;
}

export function poolSource(urlOrPool: string | PostgresPool): () => Promise<OpenPool> {
  if (typeof urlOrPool === 'string') {
    const url = checkedUrl(urlOrPool.trim());
    return () => openPool(url);
  }
  if (typeof urlOrPool?.query !== 'function') {
    throw new InvalidInputError(
      `postgresStore needs a postgres:// URL or a pg Pool, and got ${typeof urlOrPool}`,
    );
  }
  return async () => ({ pool: urlOrPool, end: async () => {} });
}

/** `pg` would read part of the password in these as a host or a database, and then show it in an error. */
function checkedUrl(url: string): string {
  const afterHost = /^postgres(?:ql)?:\/\/[^/?#]*(.*)$/s.exec(url)?.[1];
  if (afterHost === undefined) throw new InvalidInputError("postgresStore's URL must start with postgres://");
  if (afterHost.includes('@')) {
    throw new InvalidInputError(
      "postgresStore's URL has an @ after its host. Percent-encode any / ? # or @ in the password and the parameters",
    );
  }
  return url;
}

async function openPool(url: string): Promise<OpenPool> {
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString: url,
    fallback_application_name: 'beddel',
    allowExitOnIdle: true,
    // A server that vanishes without closing its sockets must become a failure, which is then retried.
    connectionTimeoutMillis: 10_000,
    query_timeout: 20_000,
  });
  // The pool has already dropped the idle connection that broke. Unheard, this event would end the process.
  pool.on('error', () => {});
  return { pool, end: () => pool.end() };
}
