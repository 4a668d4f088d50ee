export { type PostgresStoreOptions, postgresStore } from './postgres-store.ts';
export type { PostgresPool } from './server/pool.ts';
