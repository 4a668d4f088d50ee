import { postgresStore } from '@beddel/store-postgres';
import { Pool } from 'pg';
import { expect, onTestFinished } from 'vitest';
import { services } from '../../../scripts/services/services.ts';

export const newName = () => `test_${crypto.randomUUID().replaceAll('-', '')}`;

/** An app's own pool, which is ended with the test. */
export function newPool(settings = {}) {
  const pool = new Pool({ connectionString: services().postgresUrl, ...settings });
  pool.on('error', () => {});
  onTestFinished(() => pool.end());
  return pool;
}

/** A store in a schema of its own, unless one is given. It is closed with the test. */
export function newStore(urlOrPool = services().postgresUrl, options = {}) {
  const store = postgresStore(urlOrPool, { schema: newName(), ...options });
  onTestFinished(() => store.close());
  return store;
}

export const urlWith = (parts, url = services().postgresUrl) => Object.assign(new URL(url), parts).href;

export const failure = (cause) =>
  expect.objectContaining({ code: 'STORE_FAILED', message: expect.stringContaining(cause) });
