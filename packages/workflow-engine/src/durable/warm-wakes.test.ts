import { Middleware } from '@beddel/core-executor';
import { type StepType, UNKNOWN } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { customer, manager, waiting } from '../../test/durable-project.ts';
import { ask, BALLAST, each, namesOf, office, pay } from '../../test/office.ts';
import { agent, call, step, template } from '../../test/project.ts';
import { changed, movableClock } from '../../test/stores.ts';

describe('a large run that wakes often', () => {
  const sub = step('sub', 'call-agent', { agentId: 'sub' });
  const inner = step('inner', 'approval', { message: 'Inner?' });
  const other = step('other', 'sleep', { for: '1d' });

  it.each<[string, Record<string, object>]>([
    ['wait at once', { main: agent(each([ask, pay])) }],
    ['wait in turn', { main: agent(each([ask, pay], { concurrency: 1 })) }],
    ['collect their failures', { main: agent(each([ask, pay], { onError: 'collect' })) }],
    ['are in a sub-agent', { main: agent(sub), sub: agent(each([ask, pay])) }],
    ['are in a branch', { main: agent(step('both', 'parallel', { steps: [each([ask, pay]), other] })) }],
  ])('reads and enters only what an answer concerns, if its items %s', async (_, agents) => {
    const costs: unknown[] = [];
    for (const names of [namesOf(10), namesOf(500)]) {
      const entered: string[] = [];
      const onEvent = ({ type, path }: any) => type === 'step.start' && entered.push(path);
      const { start, approve, paid, logs } = office(agents, { onEvent });
      await start(names);
      await approve(names.slice(0, 5));
      entered.length = 0;
      costs.push({ read: Math.round((await approve(['n5'])) / 100), entered });
      expect([paid, logs]).toEqual([names.slice(0, 6), []]);
    }
    expect(costs[1]).toEqual(costs[0]);
  });

  it("checks a sub-agent's input once, and its access at every wake", async () => {
    const rules = [{ callers: ['*'], targets: ['*'], effect: 'allow', conditions: { roles: ['clerk'] } }];
    let roles = ['clerk'];
    const refreshIdentity = (id: string) => ({ ...customer, id, roles });
    const made = office({ main: agent(sub), sub: agent(each([ask, pay])) }, { rules, refreshIdentity });
    const before = vi.fn();
    made.executor.use(Object.assign(new Middleware(), { before }));
    const input = { names: namesOf(9), ballast: BALLAST };
    await waiting(made.app.run('main', input, { runId: 'r', identity: { ...customer, roles } }));
    await made.approve(namesOf(5));
    expect(before.mock.calls.filter(([id]) => id.startsWith('agent.'))).toHaveLength(2);
    roles = [];
    await made.approve(['n5']);
    expect([(await made.app.runs.get('r')).error?.code, made.paid]).toEqual(['ACL_DENIED', namesOf(5)]);
  });

  it('takes in what other instances have done with it', async () => {
    const { app, restart, start, approve, paid } = office({ main: agent(each([ask, pay])) });
    const names = namesOf(12);
    await start(names);
    await approve(names.slice(0, 4));
    await approve(names.slice(4, 8), restart());
    expect(await approve(['n8'])).toBeLessThan(BALLAST.length / 10);
    await approve(names.slice(9));
    const results = names.map((to) => ({ to }));
    expect([(await app.runs.get('r')).result, paid]).toEqual([{ results, errors: [] }, names]);
  });

  it('finds the call that another instance has left in doubt', async () => {
    const pass = movableClock();
    const { app, store, restart, start, decide, approve, paid } = office({ main: agent(each([ask, pay])) });
    await start(namesOf(6));
    await approve(namesOf(4));
    const commit = (runId: string, token: number, change: any) =>
      paid.includes('n4') ? Promise.reject(new Error('gone')) : store.commit(runId, token, change);
    await expect(approve(['n4'], restart({ store: changed(store, { commit }) }))).rejects.toThrow('gone');
    pass(31_000);
    await decide('n5');
    await app.runs.advance('r');
    expect((await app.runs.get('r')).inDoubt).toMatchObject([{ path: 'each[4]/pay' }]);
    await app.runs.resolve('r', { path: 'each[4]/pay', result: { to: 'by hand' } });
    expect((await app.run('main', {}, { runId: 'r' })).results[4]).toEqual({ to: 'by hand' });
    expect(paid).toEqual(namesOf(6));
  });

  it('withdraws what its other items wait for, when one fails', async () => {
    const last = step('last', 'approval', { message: 'Close?' });
    const { app, start, decide, approve } = office({
      main: agent(each([ask, pay], {}, { onError: 'continue' }), last),
    });
    await start(namesOf(9));
    await approve(namesOf(4));
    await decide('n6', false);
    await app.runs.advance('r');
    expect(await app.approvals.list({ all: true })).toMatchObject([{ message: 'Close?' }]);
  });

  it('shows no approval of a branch that timed out while `onApproval` was telling of it', async () => {
    const late = Promise.withResolvers<void>();
    const slow = { ...sub, onError: 'continue', if: '${{ index == 3 }}' };
    const { store, start, approve } = office(
      { main: agent(each([slow, ask], { concurrency: 1 })), sub: { timeout: 20, ...agent(inner) } },
      { onApproval: ({ message }: any) => message === 'Inner?' && late.promise },
    );
    await start(namesOf(7));
    await approve(namesOf(4));
    late.resolve();
    await approve(['n4', 'n5']);
    expect((await store.entries('r', 0)).join()).not.toContain('Inner?');
  });

  it('reads a variable again once it has changed', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('BANK', 'old-bank');
    const main = agent(
      call('bank', 'echo', { value: '$env.BANK' }),
      each([ask, call('pay', 'pay', { to: '$stepResult.bank.value' })]),
    );
    const { start, approve, paid } = office(
      { main },
      { env: ['BANK'], modules: { echo: (input: any) => input } },
    );
    await start(namesOf(9));
    await approve(namesOf(5));
    vi.stubEnv('BANK', 'new-bank');
    await approve(['n5']);
    expect(paid.slice(4)).toEqual(['old-bank', 'new-bank']);
  });

  it('is not taken for a new run that has its id', async () => {
    const pass = movableClock();
    const { app, restart, start, approve, paid } = office({ main: agent(each([ask, pay])) });
    await start(namesOf(9));
    await approve(namesOf(3));
    const other = restart({ retention: '1s' });
    await other.runs.cancel('r');
    pass(2000);
    expect((await other.recover()).deleted).toBe(1);
    const names = [...'abcdefgh'];
    await start(names);
    await approve(names.slice(0, 7), other);
    await approve(['h']);
    expect([(await app.runs.get('r')).status, paid.slice(3)]).toEqual(['done', names]);
  });

  it('is read afresh if the store has lost its last writes', async () => {
    const inner = memoryStore();
    let loses = false;
    const commit = (runId: string, token: number, change: any) => {
      const { entries, from, ...rest } = change;
      return loses
        ? inner.commit(runId, token, {
            ...rest,
            from: (inner.entries(runId, 0) as string[]).length,
            entries: [],
          })
        : inner.commit(runId, token, change);
    };
    const { app, start, approve, paid } = office(
      { main: agent(each([ask, call('look', 'look', { to: '$item' })])) },
      {
        store: changed(inner, { commit }),
        modules: {
          look: { annotations: { readonly: true }, execute: ({ to }: any) => ({ n: paid.push(to) }) },
        },
      },
    );
    await start(namesOf(6));
    await approve(namesOf(4));
    loses = true;
    await approve(['n4']);
    loses = false;
    await approve(['n5']);
    expect(paid).toEqual([...namesOf(5), 'n4', 'n5']);
    expect((await app.runs.records('r')).filter(({ state }) => state === 'ok')).toHaveLength(12);
  });
});

describe('code that edits a value in place', () => {
  const names = namesOf(6);
  const order = call('order', 'order', {});
  const modules = { order: () => ({ total: 100 }) };
  const sub = step('sub', 'call-agent', { agentId: 'sub', input: { order: '$stepResult.order' } });
  const addFee = ({ order }: any) => {
    if (order) order.total += 5;
  };

  it.each(['before', 'after'])('changes nothing for a later wake, in a `%s` hook', async (hook) => {
    const agents = {
      main: agent(order, each([ask, sub, call('pay', 'pay', { to: '$stepResult.sub.order.total' })])),
      sub: agent(template('same', { order: '$input.order' })),
    };
    const { executor, start, approve, paid } = office(agents, { modules });
    if (hook === 'before') executor.useBefore((_, input) => addFee(input));
    else executor.useAfter((_, __, output) => addFee(output));
    await start(names);
    await approve(names);
    expect(paid).toEqual(names.map(() => 105));
  });

  it('changes nothing for a later wake, in a step type of its own', async () => {
    const drain: StepType<any, any> = {
      type: 'drain',
      configSchema: { type: 'object', properties: { list: {} } },
      check: (site) => ({ result: UNKNOWN, waits: true, list: site.value(['list']) }),
      compile:
        ({ list }) =>
        async (frame) => {
          const left = list.resolve(frame);
          for (let index = 0; left.length > 0; index++)
            await frame.branch({ index }).approve({ message: `Pay ${left.shift()}?`, roles: [] });
          return {};
        },
    };
    const main = agent(step('drain', 'drain', { list: '$input.names' }));
    const { app, start, approve } = office({ main }, { steps: [drain] });
    await start(names);
    await approve(names);
    expect((await app.runs.records('r')).map(({ state }) => state)).toEqual(names.map(() => 'ok'));
  });
});

describe('an app', () => {
  const main = agent(each([ask, pay]));
  const isWhole = (read: number) => read > BALLAST.length;

  it('keeps runs up to `limits.warmBytes`, and lets go of the one that has rested longest', async () => {
    const { app, start, approve } = office({ main }, { limits: { warmBytes: 2.5 * BALLAST.length } });
    for (const runId of 'abc') {
      await start(namesOf(6), runId);
      await approve(namesOf(3), app, runId);
    }
    const reads: number[] = [];
    for (const runId of 'cba') reads.push(await approve(['n3'], app, runId));
    expect(reads.map(isWhole)).toEqual([false, false, true]);
  });

  it('lets go of a run that has rested for an hour', async () => {
    const pass = movableClock();
    const { app, start, approve } = office({ main });
    await start(namesOf(6));
    await approve(namesOf(3));
    const reads: number[] = [];
    for (const [name, minutes] of [
      ['n3', 59],
      ['n4', 60],
    ] as const) {
      pass(minutes * 60_000);
      await app.recover();
      reads.push(await approve([name]));
    }
    expect(reads.map(isWhole)).toEqual([false, true]);
  });

  it("keeps a thread's run, but not while an earlier turn may change", async () => {
    const hold = step(
      'hold',
      'approval',
      { message: 'Hold?', roles: ['manager'] },
      { if: '${{ has(input.holds) }}' },
    );
    const count = call('pay', 'pay', { to: '${{ size(input.messages[1].parts) }}' });
    const { app, desk, approve, paid } = office({
      main: { memory: true, ...agent(hold, each([ask, count])) },
    });
    const begin = (input: object) =>
      waiting(app.run('main', { messages: 'Pay them', ...input }, { chatId: 'c', identity: customer }));
    const first = await begin({ names: [], holds: true });
    const runId = await begin({ names: namesOf(9), ballast: BALLAST });
    expect(isWhole(await approve(namesOf(4), app, runId))).toBe(true);

    const [{ id }] = await desk.approvals.list({ identity: manager });
    await desk.approvals.decide(id, { approved: true }, { identity: manager });
    await app.runs.advance(first);
    expect(isWhole(await approve(['n4', 'n5'], app, runId))).toBe(false);
    // The earlier reply has gained its result and its text.
    expect(paid).toEqual([1, 1, 1, 1, 3, 3]);
  });

  it('needs no store that can say what is new', async () => {
    const store = changed(memoryStore(), { ticketsSince: undefined });
    const { start, approve, paid } = office({ main }, { store });
    await start(namesOf(6));
    expect([isWhole(await approve(namesOf(6))), paid]).toEqual([true, namesOf(6)]);
  });
});
