import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { durableProject } from '../../../workflow-engine/test/durable-project.ts';
import { newName, newPool, newStore } from '../../test/schemas.ts';

it('migrates a schema of format 1, whose runs are whole and go on', async () => {
  const schema = newName();
  const dump = readFileSync(new URL('../../test/formats/1.sql', import.meta.url), 'utf8');
  await newPool().query(dump.replaceAll('format_1', schema));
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
    expect((await store.checkpoint!('waiting')) === undefined).toBe(name === 'c');
    await app.approvals.decide(approval!.id, { approved: true });
    await app.runs.advance('waiting');
  }
  expect([(await app.runs.get('waiting')).result, paid]).toEqual([batchOf('abcdef'), [...'cdef']]);
});
