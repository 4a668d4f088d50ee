import { createIdentity } from '@beddel/core-executor';
import { oldestApprovals } from '@beddel/workflow-engine/internal';
import { describe, expect, it, vi } from 'vitest';
import { customer, durableProject, manager, stranger, waiting } from '../../test/durable-project.ts';
import { agent, step } from '../../test/project.ts';
import { movableClock } from '../../test/stores.ts';

const ask = (id: string, config = {}) => step(id, 'approval', { message: id, ...config });

const AGENTS = {
  mixed: agent(
    step('all', 'parallel', {
      steps: [ask('own'), ask('boss', { roles: ['manager'] }), ask('soon', { expires: '1h' })],
    }),
  ),
  items: agent(step('each', 'foreach', { items: '$input.items', steps: [ask('ask', { message: '$item' })] })),
  hours: agent(
    step('each', 'foreach', {
      items: '$input.hours',
      steps: ['1h', '3h', '9h'].map((expires) => ({
        ...ask(`within-${expires}`, { message: 'n$index', expires }),
        if: `\${{ item == "${expires}" }}`,
      })),
    }),
  ),
  rounds: agent(step('rounds', 'loop', { max: 1000, steps: [ask('ask')] })),
};

function desk() {
  const made = durableProject(AGENTS);
  const { app } = made;
  const start = (id: string, input = {}) => waiting(app.run(id, input, { identity: customer }));
  async function approve({ id, runId }: { id: string; runId: string }) {
    await app.approvals.decide(id, { approved: true }, { identity: customer });
    await app.runs.advance(runId);
  }
  return { ...made, start, approve };
}

const messages = (approvals: { message: string }[]) => approvals.map(({ message }) => message);

describe("one run's approvals", () => {
  it('are those of the whole list, for each caller, as they are decided, expire and are withdrawn', async () => {
    const pass = movableClock();
    const { app, start, approve } = desk();
    const [, runId] = [await start('mixed'), await start('mixed'), await start('mixed')];
    const promoted = createIdentity({ id: 'u1', roles: ['manager'] });
    const queries = [
      { all: true },
      ...[customer, promoted, manager, stranger, null].map((identity) => ({ identity })),
    ];
    const counts = () =>
      Promise.all(
        queries.map(async (query) => {
          const found = await app.approvals.list({ ...query, runId });
          expect(found).toEqual((await app.approvals.list(query)).filter((each) => each.runId === runId));
          return found.length;
        }),
      );

    expect(await counts()).toEqual([3, 2, 2, 1, 0, 0]);
    await approve((await app.approvals.list({ all: true, runId })).find(({ message }) => message === 'own')!);
    expect(await counts()).toEqual([2, 1, 1, 1, 0, 0]);
    pass(3_600_000);
    expect(await counts()).toEqual([1, 0, 0, 1, 0, 0]);
    await app.runs.cancel(runId);
    expect(await counts()).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('come in pages, which keep their place while approvals are decided', async () => {
    const { app, start, approve } = desk();
    const runId = await start('items', { items: [...'abcdefghijkl'] });
    const pages: string[] = [];
    let after: string | undefined;
    do {
      const { approvals, next } = await app.approvals.page({ identity: customer, runId, limit: 4, after });
      pages.push(messages(approvals).join(''));
      for (const approval of approvals.toReversed().slice(0, 3)) await approve(approval);
      after = next;
    } while (after !== undefined);
    expect(pages).toEqual(['lkji', 'hgfe', 'dcba']);
  });

  it('come in pages from a large run too, each of which reads few of the others', async () => {
    const { app, store, start, approve } = desk();
    const items = Array.from({ length: 600 }, (_, at) => `n${at}`);
    const runId = await start('items', { items });
    const query = { identity: customer, runId, limit: 7 };
    await approve((await app.approvals.page(query)).approvals[3]!);
    const tickets = vi.spyOn(store, 'tickets');
    await app.approvals.page(query);
    expect(tickets.mock.results.flatMap(({ value }) => value).length).toBeLessThan(30);

    const seen: string[] = [];
    let after: string | undefined;
    do {
      const { approvals, next } = await app.approvals.page({ ...query, limit: 70, after });
      seen.push(...messages(approvals));
      for (const approval of approvals.slice(-40)) await approve(approval);
      after = next;
    } while (after !== undefined);
    expect(seen).toEqual(items.toSpliced(596, 1).reverse());
  });

  it('are counted past the oldest without those that have expired, and with the first to expire', async () => {
    const pass = movableClock();
    const { app, store, start, approve } = desk();
    const hours = Array.from({ length: 100 }, (_, at) => (at === 90 ? '3h' : at % 2 ? '1h' : '9h'));
    const runId = await start('hours', { hours });
    await approve((await app.approvals.list({ all: true })).at(-1)!);
    pass(2 * 3_600_000);
    const { approvals, more, firstExpiry } = await oldestApprovals(store, runId, 3);
    expect([messages([...approvals]), more, firstExpiry - Date.now()]).toEqual([
      ['n2', 'n4', 'n6'],
      46,
      3_600_000,
    ]);
  });

  it("are none for an unknown run or cursor, and give no cursor to others' approvals", async () => {
    const { app, start } = desk();
    const [other, runId] = [await start('mixed'), await start('mixed')];
    const { next } = await app.approvals.page({ all: true, runId: other, limit: 1 });
    for (const query of [
      ...['unknown', '', 'a\0', null as never].map((runId) => ({ all: true, runId })),
      ...['made-up', next].map((after) => ({ all: true, runId, after })),
      { identity: stranger, runId, limit: 1 },
    ])
      expect(await app.approvals.page(query)).toEqual({ approvals: [], next: undefined });
    await expect(app.approvals.page({ runId, limit: 0 })).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  });

  it('are read once, without those of other runs or of rounds that have ended', async () => {
    const { app, store, start, approve } = desk();
    const runId = await start('rounds');
    for (let round = 0; round < 100; round++) await approve((await app.approvals.list({ all: true }))[0]!);
    const wide = await start('items', { items: Array.from({ length: 600 }, String) });
    const [inbox, tickets] = [vi.spyOn(store, 'inbox'), vi.spyOn(store, 'tickets')];

    expect(await app.approvals.list({ all: true, runId })).toHaveLength(1);
    expect(tickets.mock.results[0]!.value.length).toBeLessThan(10);
    expect(await app.approvals.list({ all: true, runId: wide })).toHaveLength(600);
    expect([inbox.mock.calls.length, tickets.mock.calls.length]).toEqual([0, 2]);
  });
});
