import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sqliteStore } from 'beddel';
import { describe, expect, it } from 'vitest';
import { randomFrom } from '../../../workflow-engine/test/random.ts';
import { simulateCrashes } from '../../../workflow-engine/test/simulation.ts';
import { project } from '../project.ts';
import { AGENTS, CARD, customer, databaseIn, expectedPayroll, paidIn } from './bank.ts';
import { inProcess, openBank, prepare } from './processes.ts';

/** For a longer search: CRASH_SEEDS=100 pnpm exec vitest run durable/crashes */
const SEEDS = Array.from({ length: Number(process.env.CRASH_SEEDS ?? 3) }, (_, index) => index + 1);
const NAMES = [...'abcd', 'nobody', ...'efghijklmnop'];

function expectPayroll(folder: string, result: unknown) {
  expect({ result, paid: paidIn(folder).sort() }).toEqual(expectedPayroll(NAMES));
  const db = new DatabaseSync(databaseIn(folder));
  expect(db.prepare('PRAGMA integrity_check').get()).toEqual({ integrity_check: 'ok' });
  db.close();
}

describe('a run whose process is killed', () => {
  it.each([
    ['unpaid', false],
    ['paid', true],
  ])('is in doubt if a payment was under way and %s, and then pays once', async (dieAt, paid) => {
    const job = { job: 'payroll', folder: project({}), names: NAMES };
    expect((await inProcess({ ...job, dieAt, count: 4 })).signal).toBe('SIGKILL');
    const { result, notes } = await inProcess(job);
    expect(notes).toContainEqual({ doubt: { paid } });
    expectPayroll(job.folder, result);
  });

  /** Starts the job again after each death, until a life lasts to its end. */
  async function expectSurvival(live: (job: object, life: number) => Promise<any>) {
    const job = { job: 'payroll', folder: project({}), names: NAMES };
    for (let life = 1; life <= 100; life++) {
      const { result, error } = await live(job, life);
      expect(error).toBeUndefined();
      if (result === undefined) continue;
      expect(life).toBeGreaterThan(1);
      return expectPayroll(job.folder, result);
    }
    throw new Error('The run never got to its end.');
  }

  it.each(SEEDS)(
    'ends as it would have, dying again and again between and within writes (seed %i)',
    (seed) => {
      const random = randomFrom(seed);
      return expectSurvival((job, life) => {
        const [dieAt, perWrite] = life % 2 === 0 ? ['between writes', 1] : ['within a write', 3];
        // Later lives may last longer, so that the run gets to its end.
        return inProcess({ ...job, dieAt, count: random.int(1, perWrite * 15 * life) });
      });
    },
  );

  it.each(SEEDS)('ends as it would have, killed from outside wherever it happens to be (seed %i)', (seed) => {
    const random = randomFrom(seed);
    return expectSurvival(async (job) => {
      const { child, lines, go } = await prepare(job);
      let left = random.int(1, 10);
      lines.on('line', () => --left === 0 && setTimeout(() => child.kill('SIGKILL'), random.int(0, 3)));
      return go();
    });
  });
});

it('ends as an undisturbed run does, whichever write to SQLite fails', async () => {
  await simulateCrashes(() => sqliteStore(databaseIn(project({}))), SEEDS);
});

it('keeps its effect and its own definition across a wait, a restart and an edit', async () => {
  const folder = project({});
  const agentsPath = join(folder, 'agents');
  cpSync(AGENTS, agentsPath, { recursive: true });
  const job = {
    job: 'run',
    folder,
    options: { agentsPath },
    agent: 'later',
    input: { for: 300 },
    runId: 'r',
  };
  expect([(await inProcess(job)).error.code, paidIn(folder)]).toEqual(['RUN_WAITING', ['deposit']]);

  const file = join(agentsPath, 'later.yaml');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('to: rest', 'to: edited').replace('id: deposit', 'id: first'),
  );
  rmSync(join(agentsPath, 'transfer.yaml'));
  await expect
    .poll(async () => (await inProcess(job)).result, { timeout: 30_000 })
    .toEqual({ receipt: 'R-rest' });
  expect(paidIn(folder)).toEqual(['deposit', 'rest']);
});

it('has one effect and one 409 when two managers answer at once through two processes', async () => {
  const folder = project({});
  const { app } = openBank(folder);
  const endings = Array.from({ length: 20 }, (_, index) => String(1000 + index));
  for (const ending of endings) {
    const run = app.run('refund', { card: CARD + ending, note: '' }, { identity: customer });
    await expect(run).rejects.toMatchObject({ code: 'RUN_WAITING' });
  }
  const ids = (await app.approvals.list({ all: true })).map(({ id }) => id);

  const managers = await Promise.all(
    ['m1', 'm2'].map((manager) => prepare({ job: 'approve', folder, manager, ids })),
  );
  const [first, second] = await Promise.all(managers.map(({ go }) => go()));
  expect(ids.map((_, index) => [first.result[index], second.result[index]].sort())).toEqual(
    ids.map(() => [200, 409]),
  );
  expect(paidIn(folder).sort()).toEqual(endings.map((ending) => `card ${ending}`));
  expect((await app.runs.list({ status: 'done' })).runs).toHaveLength(ids.length);
});

it('loads no SQLite for an agent that is not journaled', async () => {
  const folder = project({
    'plain.yaml': `workflow:
  - { id: pay, type: module, config: { id: bank.pay, input: { to: a, amount: 1 } } }
  - { id: say, type: chat, config: { model: clerk, prompt: hi } }`,
  });
  const { result } = await inProcess({ job: 'loaded', folder, options: { agentsPath: folder } });
  expect(result).toEqual({ before: false, after: true });
});

it('hears a shutdown during a batch in which neither the calls nor the store ever wait', async () => {
  const folder = project({
    'batch.yaml': `workflow:
  - id: each
    type: foreach
    config: { items: $input, steps: [{ id: wage, type: module, config: { id: wages.get, input: { name: $item } } }] }`,
  });
  let reads = 0;
  const { app } = openBank(folder, { agentsPath: folder }, () => {
    if (reads++ === 0) setImmediate(() => app.close());
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  });
  await expect(app.run('batch', Array(500).fill('ada'), { runId: 'r' })).rejects.toMatchObject({
    code: expect.stringMatching(/RUN_WAITING|CLOSED/),
  });
  expect(reads).toBeLessThan(100);
});
