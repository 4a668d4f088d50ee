import { CHECKPOINTS } from './checkpoints.ts';
import { DELETION } from './deletion.ts';
import { LEASES } from './leases.ts';
import { TABLES } from './tables.ts';
import { THREADS } from './threads.ts';
import { TICKET_TOKENS } from './ticket-tokens.ts';
import { TICKETS } from './tickets.ts';

/** Script n takes a schema from format n to n + 1. A released script never changes. */
const MIGRATIONS: readonly string[] = [
  TABLES + TICKETS + THREADS + LEASES + DELETION,
  CHECKPOINTS,
  TICKET_TOKENS,
];

/**
 * One transaction that brings a schema to this format, or refuses it. Instances that start together take
 * turns, and a schema that is current needs no right to create anything. `schema` must be a plain name.
 */
export function migration(schema: string): string {
  const steps = MIGRATIONS.map(
    (script, index) => `
    IF found_format <= ${index} THEN
      EXECUTE $script$ ${script} $script$;
      UPDATE beddel.store_format SET version = ${index + 1};
    END IF;`,
  );
  return `
  SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
  SELECT pg_advisory_xact_lock(hashtext('beddel.store_format'));
  DO $migration$
  DECLARE
    namespace oid := (SELECT oid FROM pg_namespace WHERE nspname = '${schema}');
    found_format integer := 0;
  BEGIN
    IF current_setting('server_encoding') <> 'UTF8' THEN
      RAISE 'the database is encoded in %, and must be UTF8', current_setting('server_encoding');
    ELSIF namespace IS NULL THEN
      CREATE SCHEMA "${schema}";
    ELSIF EXISTS (SELECT FROM pg_class WHERE relnamespace = namespace AND relname = 'store_format') THEN
      SELECT version INTO STRICT found_format FROM beddel.store_format;
    ELSIF EXISTS (SELECT FROM pg_class WHERE relnamespace = namespace) THEN
      RAISE 'it holds another program''s tables. Give the store a schema of its own, with the option \`schema\`';
    END IF;
    IF found_format > ${MIGRATIONS.length} THEN
      RAISE 'it has format %, and this version reads up to ${MIGRATIONS.length}. Upgrade @beddel/store-postgres', found_format;
    END IF;
    ${steps.join('')}
  END $migration$`;
}
