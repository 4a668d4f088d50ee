import { cpSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { project } from '../project.ts';
import { CARD, customer, databaseIn, EMAIL, manager, paidIn } from './bank.ts';
import { openBank } from './processes.ts';

const SAMPLES = join(import.meta.dirname, 'formats');
const FORMATS = readdirSync(SAMPLES).filter((name) => /^\d+$/.test(name));
const DAY = 86_400_000;

it('has a sample of the format that is written today', async () => {
  const folder = project({});
  await openBank(folder).app.run('transfer', { to: 'a', amount: 1 });
  const db = new DatabaseSync(databaseIn(folder));
  expect(FORMATS).toContain(String(db.prepare('PRAGMA user_version').get()!.user_version));
  db.close();
});

describe.each(FORMATS)('a database of format %s', (format) => {
  /** A copy, a minute after it was made. Its runs have no agent files but those that it holds itself. */
  async function open(agents: Record<string, string> = {}) {
    const folder = project(agents);
    cpSync(join(SAMPLES, format), dirname(databaseIn(folder)), { recursive: true });
    const { app, clerk } = openBank(folder, { agentsPath: folder });
    const now = Date.parse((await app.runs.get('doubted')).updatedAt) + 60_000;
    vi.useFakeTimers({ toFake: ['Date'], now });
    onTestFinished(() => void vi.useRealTimers());
    return { app, clerk, paid: () => paidIn(folder) };
  }

  it('lists its runs, and gives the outcomes of those that have ended', async () => {
    const { app, paid } = await open();
    const runs = (await app.runs.list()).runs.filter(({ id }) => id !== 'batch');
    expect(runs.map(({ agentId, status }) => `${agentId} ${status}`)).toEqual([
      ...['transfer in-doubt', 'chat done', 'chat done', 'refund waiting', 'refund waiting'],
      ...['later waiting', 'transfer failed', 'transfer done'],
    ]);
    const again = app.run('transfer', { to: 'ada', amount: 3 }, { runId: 'finished', identity: customer });
    expect(await again).toEqual({ receipt: 'R-ada' });
    expect(await app.runs.records('finished')).toMatchObject([
      { path: 'pay', moduleId: 'bank.pay', state: 'ok' },
    ]);
    await expect(app.run('transfer', {}, { runId: 'failed' })).rejects.toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
      message: expect.stringContaining('/amount'),
    });
    expect([await app.recover(), paid()]).toEqual([{ continued: 0, deleted: 0 }, []]);
  });

  it('wakes the run that sleeps, and repeats nothing from before its sleep', async () => {
    const { app, paid } = await open();
    vi.setSystemTime(Date.now() + 2 * DAY);
    expect((await app.recover()).continued).toBe(1);
    expect(await app.runs.get('sleeping')).toMatchObject({ status: 'done', result: { receipt: 'R-rest' } });
    expect(paid()).toEqual(['rest']);
  });

  it('lets a manager approve, opens the sealed values, and remembers what the budget has spent', async () => {
    const { app, clerk, paid } = await open();
    const approvals = await app.approvals.list({ identity: manager });
    const asked = { moduleId: 'cards.refund', input: { card: CARD, amount: 250 }, requestedBy: 'u1' };
    expect(approvals).toMatchObject([asked, asked]);
    for (const { id } of approvals) await app.approvals.decide(id, { approved: true }, { identity: manager });

    expect(await app.run('refund', {}, { runId: 'asking' })).toEqual({
      receipt: 'R-card 4444',
      email: EMAIL,
    });
    await expect(app.run('refund', {}, { runId: 'overspending' })).rejects.toMatchObject({
      code: 'BUDGET_EXCEEDED',
    });
    expect(paid()).toEqual(['card 4444', 'card 4444']);
    expect(clerk.calls.map(({ text }) => text)).toEqual(['Say that it is done.', 'Say that it is done.']);
  });

  it.runIf(format !== '1')('goes on with the batch that has a checkpoint', async () => {
    const { app, paid } = await open();
    for (const _ of ['e', 'f']) {
      const [approval] = await app.approvals.list({ identity: customer });
      await app.approvals.decide(approval!.id, { approved: true }, { identity: customer });
      await app.runs.advance('batch');
    }
    const results = [...'abcdef'].map((name) => ({ receipt: `R-${name}` }));
    expect([(await app.runs.get('batch')).result, paid()]).toEqual([{ results, errors: [] }, ['e', 'f']]);
  });

  it('settles the call in doubt', async () => {
    const { app, paid } = await open();
    const { inDoubt } = await app.runs.get('doubted');
    expect(inDoubt).toEqual([{ path: 'pay', moduleId: 'bank.pay', input: { to: 'bo', amount: 2 } }]);
    await app.runs.resolve('doubted', { path: 'pay', result: { receipt: 'by hand' } });
    expect([await app.run('transfer', {}, { runId: 'doubted' }), paid()]).toEqual([
      { receipt: 'by hand' },
      [],
    ]);
  });

  it('reads, replays and continues the thread', async () => {
    const { app, clerk } = await open({
      'chat.yaml':
        'memory: true\nworkflow: [{ id: a, type: chat, config: { model: clerk, messages: $input.messages } }]',
    });
    const caller = { identity: customer };
    const said = ['Hello', 'Heard: Hello', 'Still there?', 'Heard: Still there?'];
    expect((await app.threads.list(caller)).threads).toMatchObject([{ id: 'c1', title: 'Hello' }]);
    const { messages } = await app.threads.get('c1', caller);
    expect(messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []))).toEqual(said);
    expect(await (await app.streams.resume('c1', caller))!.text()).toContain('Heard: Still there?');

    await app.run('chat', { messages: 'Bye' }, { chatId: 'c1', ...caller });
    expect(clerk.calls[0]!.prompt.map(({ content }: any) => content[0].text)).toEqual([...said, 'Bye']);
  });
});
