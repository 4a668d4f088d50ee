import { ACL, createIdentity, Executor } from '@beddel/core-executor';
import { type StepType, UNKNOWN } from '@beddel/workflow-engine';
import { describe, expect, it, vi } from 'vitest';
import { customer, durableProject, manager, stranger, waiting } from '../../test/durable-project.ts';
import { agent, call, failureOf, project, step, template } from '../../test/project.ts';
import { movableClock } from '../../test/stores.ts';

function shop(agents: Record<string, object> = {}, approval: object = {}, options = {}) {
  const ledger: unknown[] = [];
  const reserve = vi.fn(() => ({ reserved: true }));
  const refund = {
    approval: { when: (input: any) => input.amount > 100, roles: ['manager'], ...approval },
    execute: (input: any) => ledger.push(input) && { refunded: input.amount },
  };
  const main = agent(call('reserve', 'reserve'), call('refund', 'refund', { amount: '$input.amount' }));
  const made = durableProject({ main, ...agents }, { modules: { reserve, refund }, ...options });
  const start = (input: object = { amount: 500 }) =>
    waiting(made.app.run('main', input, { identity: customer }));
  const outcome = (runId: string, app = made.app) => app.run('main', {}, { runId });
  const open = (identity = manager) => made.app.approvals.list({ identity });
  return { ...made, ledger, reserve, start, outcome, open };
}

it('moves the money once, after a manager approves on another instance', async () => {
  const { app, restart, ledger, reserve, start, outcome, open } = shop();
  expect(await app.run('main', { amount: 5 })).toEqual({ refunded: 5 });
  const runId = await start();
  await app.close();

  const other = restart();
  const [approval] = await other.approvals.list({ identity: manager });
  expect(approval).toEqual({
    id: expect.any(String),
    runId,
    moduleId: 'refund',
    input: { amount: 500 },
    message: 'Allow refund?',
    requestedBy: 'u1',
    roles: ['manager'],
    expiresAt: expect.any(String),
  });
  await other.approvals.decide(approval!.id, { approved: true }, { identity: manager });
  expect(await outcome(runId, restart())).toEqual({ refunded: 500 });
  expect(ledger).toEqual([{ amount: 5 }, { amount: 500 }]);
  expect(reserve).toHaveBeenCalledTimes(2);
  await expect(open()).rejects.toMatchObject({ code: 'CLOSED' });
});

it('leaves the ledger alone when the manager refuses', async () => {
  const { app, ledger, start, outcome, open } = shop();
  const runId = await start();
  await app.approvals.decide(
    (await open())[0]!.id,
    { approved: false, comment: 'Too much' },
    { identity: manager },
  );
  await expect(outcome(runId)).rejects.toMatchObject({
    code: 'APPROVAL_DENIED',
    message: 'It was refused: Too much',
  });
  expect(await app.runs.get(runId)).toMatchObject({ status: 'failed', error: { code: 'APPROVAL_DENIED' } });
  expect(ledger).toEqual([]);
});

it('lets only the right person decide, and only once', async () => {
  const { app, ledger, start, outcome, open } = shop();
  const runId = await start();
  const { id } = (await open())[0]!;
  const decide = (identity: any, approved: any = true, which = id) =>
    app.approvals.decide(which, { approved }, { identity });
  const promoted = createIdentity({ id: 'u1', roles: ['manager'] });
  expect([await open(customer), await open(promoted), await open(stranger)]).toEqual([[], [], []]);

  const codes = await Promise.all(
    [
      decide(manager, true, 'made-up'),
      decide(stranger),
      decide(undefined),
      decide(promoted),
      decide(manager, 'yes'),
    ].map(async (attempt) => (await failureOf(attempt)).code),
  );
  expect(codes).toEqual([
    'APPROVAL_NOT_FOUND',
    'APPROVAL_NOT_FOUND',
    'APPROVAL_NOT_FOUND',
    'APPROVAL_FORBIDDEN',
    'INVALID_INPUT',
  ]);

  expect(await decide(manager)).toEqual(await decide(manager));
  await expect(decide(manager, false)).rejects.toMatchObject({ code: 'APPROVAL_CLOSED' });
  await expect(decide(createIdentity({ id: 'm2', roles: ['manager'] }))).rejects.toMatchObject({
    code: 'APPROVAL_CLOSED',
  });
  await outcome(runId);
  expect(ledger).toHaveLength(1);
});

it('gives one effect and one refusal when two instances answer at once', async () => {
  const { restart, ledger, start, outcome, open } = shop();
  const runId = await start();
  const { id } = (await open())[0]!;
  const answers = await Promise.allSettled(
    ['m1', 'm2'].map((who) =>
      restart().approvals.decide(
        id,
        { approved: true },
        { identity: createIdentity({ id: who, roles: ['manager'] }) },
      ),
    ),
  );
  await outcome(runId);
  expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(ledger).toHaveLength(1);
});

it.each(['recovery', 'a late answer'])('expires, as %s finds', async (finder) => {
  const pass = movableClock();
  const { app, ledger, start, open } = shop({}, { expires: '24h' });
  const runId = await start();
  const { id } = (await open())[0]!;
  pass(23 * 3_600_000);
  expect(await app.recover()).toEqual({ continued: 0, deleted: 0 });
  pass(3_600_000);
  expect(await open()).toEqual([]);
  if (finder !== 'recovery')
    await expect(app.approvals.decide(id, { approved: true }, { identity: manager })).rejects.toThrow(
      'has expired',
    );
  await app.recover();
  expect(await app.runs.get(runId)).toMatchObject({ status: 'failed', error: { code: 'APPROVAL_DENIED' } });
  expect(ledger).toEqual([]);
});

describe.each([
  [
    'branches',
    (steps: (n: any) => object[]) => step('all', 'parallel', { steps: [101, 102, 103].flatMap(steps) }),
  ],
  [
    'items',
    (steps: (n: any) => object[]) =>
      step('all', 'foreach', { items: [101, 102, 103], concurrency: 2, steps: steps('$item') }),
  ],
])('three waiting %s', (_, container) => {
  it.each(['012', '021', '102', '120', '201', '210'])(
    'answered in the order %s, with one refused, join once and last',
    async (order) => {
      const refunds = (amount: unknown) => [
        call(`r${amount}`.replace('$', ''), 'refund', { amount }, { onError: 'continue' }),
      ];
      const { app, ledger, reserve, start, open } = shop({
        main: agent(container(refunds), call('join', 'reserve')),
      });
      const runId = await start();
      const approvals = (await open()).sort((a: any, b: any) => a.input.amount - b.input.amount);
      for (const index of order) {
        expect(reserve).not.toHaveBeenCalled();
        await app.approvals.decide(
          approvals[Number(index)]!.id,
          { approved: index !== '1' },
          { identity: manager },
        );
        await app.recover();
      }
      expect(ledger).toEqual([...order.replace('1', '')].map((index) => ({ amount: 101 + Number(index) })));
      expect(reserve).toHaveBeenCalledOnce();
      expect((await app.runs.get(runId)).status).toBe('done');
    },
  );
});

it('keeps items in order across waits when they go one by one', async () => {
  const each = step('all', 'foreach', {
    items: [101, 5],
    concurrency: 1,
    steps: [call('r', 'refund', { amount: '$item' })],
  });
  const { app, ledger, start, outcome, open } = shop({ main: agent(each) });
  const runId = await start();
  await app.approvals.decide((await open())[0]!.id, { approved: true }, { identity: manager });
  await outcome(runId);
  expect(ledger).toEqual([{ amount: 101 }, { amount: 5 }]);
});

it("shows the module and the input from a sub-agent's sub-agent, and finishes on the files that it began with", async () => {
  const sub = (agentId: string) => step('sub', 'call-agent', { agentId });
  const { app, write, restart, start, outcome, open } = shop({
    main: agent(sub('middle')),
    middle: agent(sub('inner')),
    inner: agent(call('refund', 'refund', { amount: '$input.amount' }), template('t', 'old')),
  });
  const runId = await start();
  write('inner', agent(template('t', 'new')));
  write('main', 'broken: [');
  expect(await open()).toMatchObject([{ moduleId: 'refund', input: { amount: 500 } }]);
  await app.approvals.decide((await open())[0]!.id, { approved: true }, { identity: manager });
  expect(await outcome(runId, restart())).toEqual({ value: 'old' });
});

it('shows each hook a call once, and runs the input that was approved', async () => {
  const { app, executor, ledger, start, outcome, open } = shop();
  const seen: string[] = [];
  let fee = 0;
  executor.use({
    before: (id, input: any) =>
      seen.push(`before ${id}`) && id !== 'reserve' ? { amount: input.amount + ++fee } : undefined,
    after: (id) => void seen.push(`after ${id}`),
    onError: (id) => void seen.push(`error ${id}`),
  });
  const runId = await start();
  const [approval] = await open();
  await app.approvals.decide(approval!.id, { approved: true }, { identity: manager });
  await outcome(runId);
  expect([approval!.input, ...ledger]).toEqual([{ amount: 503 }, { amount: 503 }]);
  expect(seen).toEqual([
    'before agent.main',
    'before reserve',
    'after reserve',
    'before refund',
    'after refund',
    'after agent.main',
  ]);
});

describe('the ACL, on resuming', () => {
  const allow = { callers: ['*'], targets: ['*'], effect: 'allow' } as const;
  const deny = { callers: ['*'], targets: ['refund'], effect: 'deny' } as const;
  it.each([
    ['has changed', [deny, allow], undefined],
    [
      'meets a changed identity',
      [{ ...deny, conditions: { roles: ['banned'] } }, allow],
      (id: string) => createIdentity({ id, roles: ['banned'] }),
    ],
    ['meets an identity that is gone', [allow], () => null],
  ])('denies the call if it %s', async (_, rules, refreshIdentity) => {
    const { registry, restart, ledger, start, outcome, open } = shop();
    const runId = await start();
    const later = restart({
      executor: new Executor({ registry, acl: new ACL(rules as any, 'deny') }),
      refreshIdentity,
    });
    await later.approvals.decide((await open())[0]!.id, { approved: true }, { identity: manager });
    await expect(outcome(runId, later)).rejects.toMatchObject({ code: 'ACL_DENIED' });
    expect(ledger).toEqual([]);
  });
});

it('gives an `approval` step its decision, also a refusal under `continue`', async () => {
  const ask = (id: string) =>
    step(id, 'approval', { message: `${id} for $input.amount?` }, { onError: 'continue' });
  const { app, start, outcome, open } = shop({
    main: { ...agent(ask('one'), ask('two')), return: ['$stepResult.one', '$stepResult.two'] },
  });
  const runId = await start();
  for (const [message, approved] of [
    ['one for 500?', true],
    ['two for 500?', false],
  ] as const) {
    const [approval] = await open(customer);
    expect(approval).toMatchObject({ message, roles: [] });
    await app.approvals.decide(approval!.id, { approved, comment: 'noted' }, { identity: customer });
    await app.recover();
  }
  expect(await outcome(runId)).toEqual(
    [true, false].map((approved) => ({ approved, by: 'u1', comment: 'noted' })),
  );
});

it('withdraws an approval that the run no longer needs', async () => {
  const both = step(
    'both',
    'parallel',
    { steps: [call('r', 'refund', { amount: 500 }), step('a', 'approval', { message: 'Sure?' })] },
    { onError: 'continue' },
  );
  const { app, ledger, start, open } = shop({
    main: agent(both, step('last', 'approval', { message: 'Close?' })),
  });
  const runId = await start();
  const [refund] = await open();
  await app.approvals.decide((await open(customer))[0]!.id, { approved: false }, { identity: customer });
  await app.recover();
  expect(await app.approvals.list({ all: true })).toMatchObject([{ message: 'Close?' }]);
  await expect(app.approvals.decide(refund!.id, { approved: true }, { identity: manager })).rejects.toThrow(
    'already been withdrawn',
  );
  expect((await app.runs.cancel(runId)).status).toBe('cancelled');
  expect([await app.approvals.list({ all: true }), ledger]).toEqual([[], []]);
});

it('settles the part of an approval that was answered, and whose item a failure has stopped', async () => {
  const items = { items: [500, 600], steps: [call('r', 'refund', { amount: '$item' })] };
  const last = step('last', 'approval', { message: 'Close?' });
  const { app, store, start } = shop(
    { main: agent(step('each', 'foreach', items, { onError: 'continue' }), last) },
    { roles: [], expires: '1h' },
  );
  const pass = movableClock();
  const runId = await start();
  pass(3_600_000);
  await app.recover();
  const chunks = (await store.entries(runId, 0)).flatMap((entry: string) => JSON.parse(entry).chunks ?? []);
  const states = new Map(chunks.map(({ toolCallId, type }: any) => [toolCallId, type]));
  expect([...states.values()].filter((type) => type !== 'start-step')).toEqual([
    'tool-output-error',
    'tool-output-error',
    'tool-approval-request',
  ]);
});

it('keeps an approval that a step asks for after it has handled a failure', async () => {
  const rescue: StepType<any, any> = {
    type: 'rescue',
    configSchema: { type: 'object' },
    check: () => ({ result: UNKNOWN, waits: true }),
    compile: () => async (frame) => {
      await frame.attempt(() => new Promise((_, reject) => setImmediate(reject, new Error('broken'))));
      return frame.branch({ index: 0 }).approve({ message: 'By hand?', roles: [] });
    },
  };
  const steps = [step('a', 'approval', { message: 'Sure?' }), step('r', 'rescue', {})];
  const { start, open } = shop({ main: agent(step('both', 'parallel', { steps })) }, {}, { steps: [rescue] });
  await start();
  expect(await open(customer)).toMatchObject([{ message: 'By hand?' }, { message: 'Sure?' }]);
});

it('logs a failure that a step has handled once, however often it is replayed', async () => {
  const broken = call('b', 'broken', {}, { onError: 'continue' });
  const each = step('each', 'foreach', { items: [1], onError: 'collect', steps: [call('c', 'broken')] });
  const { registry, app, logs, start, open, outcome } = shop({
    main: agent(broken, each, call('r', 'refund', { amount: 500 })),
  });
  registry.register('broken', { execute: () => Promise.reject(new Error('broken')) });
  const runId = await start();
  await app.approvals.decide((await open())[0]!.id, { approved: true }, { identity: manager });
  await outcome(runId);
  expect(logs).toHaveLength(2);
});

it('calls `onApproval` until it has worked', async () => {
  const pass = movableClock();
  const onApproval = vi.fn().mockRejectedValueOnce(new Error('mail is down'));
  const { app, start, open } = shop({}, {}, { onApproval });
  await start();
  for (let round = 0; round < 3; round++) {
    pass(60_000);
    await app.recover();
  }
  expect(onApproval.mock.calls).toEqual([await open(), await open()]);
});

it.each(['first-key-1', 'first'])(
  'keeps the environment value %s as its name, and reads it again',
  async (value) => {
    vi.stubEnv('PAY_KEY', value);
    const main = agent(call('refund', 'refund', { amount: 500, auth: 'Bearer $env.PAY_KEY' }));
    const { app, store, ledger, start, outcome, open } = shop({ main }, {}, { env: ['PAY_KEY'] });
    const runId = await start();
    const [approval] = await open();
    expect(approval!.input).toEqual({ amount: 500, auth: 'Bearer ***REDACTED***' });
    vi.stubEnv('PAY_KEY', 'second-key-2');
    await app.approvals.decide(approval!.id, { approved: true }, { identity: manager });
    await outcome(runId);
    expect(ledger).toEqual([{ amount: 500, auth: 'Bearer second-key-2' }]);
    expect(JSON.stringify([await store.entries(runId, 0), await store.tickets(runId)])).not.toMatch(
      /first|second-key/,
    );
  },
);

it('fails closed for an approval that a module reaches by itself, or where there is no store', async () => {
  const { registry, app, ledger } = shop({ main: { durable: true, ...agent(call('w', 'wrapper')) } });
  registry.register('wrapper', { execute: (_, context) => context.call('refund', { amount: 500 }) });
  await expect(app.run('main')).rejects.toMatchObject({ code: 'APPROVAL_REQUIRED' });
  expect(ledger).toEqual([]);

  const bare = project({ a: agent(step('s', 'sleep', { for: 1 })) }).app;
  expect(await bare.check()).toEqual([]);
  await expect(bare.run('a')).rejects.toThrow('the `store` option');
});

it('is not continued by an app that has no ACL, if it began under one', async () => {
  const pass = movableClock();
  const rules = [{ callers: ['*'], targets: ['*'], effect: 'allow' }];
  const { registry, restart, ledger, start, outcome, open } = shop({}, {}, { rules });
  const runId = await start();
  const unguarded = restart({ executor: new Executor({ registry }) });
  await unguarded.approvals.decide((await open())[0]!.id, { approved: true }, { identity: manager });
  await unguarded.recover();
  expect(ledger).toEqual([]);
  pass(30_000);
  expect(await outcome(runId)).toEqual({ refunded: 500 });
});

it('leaves one request when a reply is regenerated, and both when the user writes on', async () => {
  const { app, open } = shop();
  const send = (...ids: string[]) =>
    waiting(
      app.run(
        'main',
        { amount: 500, messages: ids.map((id) => ({ id, role: 'user' })) },
        { identity: customer, chatId: 'c' },
      ),
    );
  await send('m1');
  const [again, next] = [await send('m1'), await send('m1', 'm2')];
  expect((await open()).map(({ runId }) => runId)).toEqual([next, again]);
});
