import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { durableProject } from '../../../workflow-engine/test/durable-project.ts';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { newName, newPool, newStore, urlWith } from '../../test/schemas.ts';

const FORMATS = [1, 2];

async function schemaOf(format: number) {
  const schema = newName();
  const dump = readFileSync(new URL(`../../test/formats/${format}.sql`, import.meta.url), 'utf8');
  await newPool().query(dump.replaceAll(`format_${format}`, schema));
  return schema;
}

it.each(FORMATS)(
  'lets a role go on writing a schema of format %i that its owner has migrated',
  async (format) => {
    const schema = await schemaOf(format);
    await newPool().query(`
    CREATE ROLE ${schema} LOGIN PASSWORD 'test';
    GRANT USAGE ON SCHEMA ${schema} TO ${schema};
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${schema}`);
    await newStore(undefined, { schema }).run('waiting');
    const store = newStore(urlWith({ username: schema, password: 'test' }), { schema });
    await store.create(newRun('r', { tickets: [{ id: 't', body: '', inboxes: [] }] }));
    await store.commit('r', 1, { from: 1, entries: [], release: { status: 'waiting', checkpoint: 'kept' } });
    expect(await store.checkpoint!('r')).toBe('kept');
    expect(await store.ticketsSince!('r', 1)).toMatchObject([{ id: 't' }]);
  },
);

it.each(FORMATS)('migrates a schema of format %i, whose runs are whole and go on', async (format) => {
  const schema = await schemaOf(format);
  const paid: string[] = [];
  const pay = ({ to }: any) => paid.push(to) && { receipt: `R-${to}` };
  const store = newStore(undefined, { schema });
  const { app } = durableProject({}, { store, modules: { pay } });
  const batchOf = (names: string) => ({
    results: [...names].map((to) => ({ receipt: `R-${to}` })),
    errors: [],
  });

  expect((await app.runs.get('finished')).result).toEqual(batchOf('z'));
  for (const name of 'cdef') {
    const [approval] = await app.approvals.list();
    expect(approval!.message).toBe(`Pay ${name}?`);
    expect((await store.checkpoint!('waiting')) === undefined).toBe(format === 1 && name === 'c');
    await app.approvals.decide(approval!.id, { approved: true });
    await app.runs.advance('waiting');
  }
  expect([(await app.runs.get('waiting')).result, paid]).toEqual([batchOf('abcdef'), [...'cdef']]);
});
