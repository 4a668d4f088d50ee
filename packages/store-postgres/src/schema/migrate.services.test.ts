import { describe, expect, it } from 'vitest';
import { services } from '../../../../scripts/services/services.ts';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { failure, newName, newPool, newStore, urlWith } from '../../test/schemas.ts';

describe("the store's schema", () => {
  it.for(['postgresUrl', 'pgbouncerUrl'])(
    'is made once by twenty instances that start together on %s',
    async (url) => {
      const schema = newName();
      const stores = Array.from({ length: 20 }, () => newStore(services()[url], { schema, retryFor: 0 }));
      await Promise.all(stores.map((store, index) => store.create(newRun(`r${index}`))));
      expect((await stores[0].runs({ limit: 99 })).items).toHaveLength(20);
      expect((await newPool().query(`SELECT * FROM ${schema}.store_format`)).rows).toEqual([{ version: 3 }]);
    },
  );

  it('is `beddel` by default, and may have a reserved word for a name', async () => {
    // Other tests use the default schema of the shared database.
    const name = newName();
    await newPool().query(`CREATE DATABASE ${name}`);
    const url = urlWith({ pathname: name });
    await newStore(url, { schema: undefined }).create(newRun('default'));
    await newStore(url, { schema: 'user' }).create(newRun('reserved'));
    const pool = newPool({ connectionString: url });
    const { rows } = await pool.query('SELECT id FROM beddel.runs UNION ALL SELECT id FROM "user".runs');
    expect(rows).toEqual([{ id: 'default' }, { id: 'reserved' }]);
  });

  it('may be made empty beforehand, for a role that can create nothing else', async () => {
    const name = newName();
    const pool = newPool();
    await pool.query(`CREATE ROLE ${name} LOGIN PASSWORD 'test'`);
    const store = newStore(urlWith({ username: name, password: 'test' }), { schema: name });
    await expect(store.run('r')).rejects.toEqual(failure('permission denied for database'));
    await pool.query(`CREATE SCHEMA ${name} AUTHORIZATION ${name}`);
    expect(await store.create(newRun('r'))).toBe('created');
  });

  it('is refused if its format is newer', async () => {
    const schema = newName();
    await newStore(undefined, { schema }).run('r');
    await newPool().query(`UPDATE ${schema}.store_format SET version = 4`);
    await expect(newStore(undefined, { schema }).run('r')).rejects.toEqual(
      failure('it has format 4, and this version reads up to 3. Upgrade'),
    );
  });

  it("is refused if it holds another program's tables", async () => {
    const schema = newName();
    await newPool().query(`CREATE SCHEMA ${schema} CREATE TABLE orders (id integer)`);
    await expect(newStore(undefined, { schema }).run('r')).rejects.toEqual(
      failure("another program's tables"),
    );
  });

  it('is refused in a database that cannot hold all of Unicode', async () => {
    const name = newName();
    await newPool().query(`CREATE DATABASE ${name} ENCODING LATIN1 TEMPLATE template0`);
    await expect(newStore(urlWith({ pathname: name })).run('r')).rejects.toEqual(
      failure('encoded in LATIN1'),
    );
  });
});
