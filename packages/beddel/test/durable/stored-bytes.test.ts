import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '../project.ts';
import { CARD, customer, databaseIn, EMAIL, manager, paidIn } from './bank.ts';
import { inProcess, openBank } from './processes.ts';

const NOTE = 'a note that is no secret';

/** A text as UTF-8, UTF-16, hex, and base64 at each of its three offsets. */
function spellingsOf(text: string) {
  const bytes = Buffer.from(text);
  const base64 = [0, 1, 2].map((offset) => bytes.subarray(offset).toString('base64').slice(0, -4));
  return [bytes, Buffer.from(text, 'utf16le'), bytes.toString('hex'), ...base64];
}

it('keeps a sensitive value out of every stored byte, through a template, an error, a wait and a crash', async () => {
  const folder = project({});
  const store = dirname(databaseIn(folder));
  const expectNoSecret = (files: string[]) => {
    expect(readdirSync(store).sort()).toEqual(files);
    const bytes = Buffer.concat(files.map((name) => readFileSync(join(store, name))));
    const found = [CARD, EMAIL, NOTE].filter((text) =>
      spellingsOf(text).some((each) => bytes.includes(each)),
    );
    expect(found).toEqual([NOTE]);
  };
  const whileOpen = ['runs.db', 'runs.db-shm', 'runs.db-wal', 'runs.db.key'];
  const events: unknown[] = [];
  // This instance answers, and leaves the running to a worker.
  const desk = openBank(folder, { scheduler: { dispatch() {} } }).app;
  const { app, clerk } = openBank(folder, { onEvent: (event: unknown) => events.push(event) });
  const run = () => app.run('refund', { card: CARD, note: NOTE }, { runId: 'r', identity: customer });

  await expect(run()).rejects.toMatchObject({ status: 'waiting' });
  expect(await app.runs.records('r')).toContainEqual(
    expect.objectContaining({ path: 'check', state: 'failed' }),
  );
  expectNoSecret(whileOpen);

  const [approval] = await desk.approvals.list({ identity: manager });
  expect(approval!.input).toEqual({ card: CARD, amount: 250 });
  await desk.approvals.decide(approval!.id, { approved: true }, { identity: manager });
  await desk.close();
  const crash = await inProcess({
    job: 'run',
    folder,
    agent: 'refund',
    input: {},
    runId: 'r',
    dieAt: 'unpaid',
  });
  expect(crash.signal).toBe('SIGKILL');
  await expect(run()).rejects.toMatchObject({ status: 'in-doubt' });
  expectNoSecret(whileOpen);

  await app.runs.resolve('r', { path: 'refund', retry: true });
  expect([await run(), paidIn(folder)]).toEqual([{ receipt: 'R-card 4444', email: EMAIL }, ['card 4444']]);
  expectNoSecret(whileOpen);
  await app.close();
  expectNoSecret(['runs.db', 'runs.db.key']);

  for (const seen of [events, clerk.calls]) {
    expect([CARD, EMAIL, NOTE].filter((text) => JSON.stringify(seen).includes(text))).toEqual([NOTE]);
  }
});
