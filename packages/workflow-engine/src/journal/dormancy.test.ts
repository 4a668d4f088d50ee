import { type StepType, UNKNOWN } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { customer, waiting } from '../../test/durable-project.ts';
import { ask, BALLAST, each, namesOf, office, pay } from '../../test/office.ts';
import { agent, call, failureOf, step } from '../../test/project.ts';
import { changed, movableClock } from '../../test/stores.ts';

/** Keeps nothing in memory, so that each wake is like that of a new process. */
const forgetful = (agents: Record<string, object>, options = {}) =>
  office(agents, { limits: { warmBytes: 1 }, ...options });

const main = agent(each([ask, pay]));

/** Spends a dollar, as a model step would. */
const spend: StepType<any, any> = {
  type: 'spend',
  configSchema: { type: 'object' },
  check(site) {
    const request = { price: { input: 1e6, output: 0 }, inputTokens: 1, maxOutputTokens: 1 };
    const execute = async (_: unknown, context: any, { budget, path }: any) =>
      (await budget.reserve({ ...request, path, context })).settle({});
    return { result: UNKNOWN, callee: site.uses({ moduleId: 'model.spend', execute }, []) };
  },
  compile:
    ({ callee }) =>
    (frame) =>
      frame.call(callee, {}, { argument: frame }),
};

describe('a new process that wakes a large run', () => {
  const sub = step('sub', 'call-agent', { agentId: 'sub' });
  const other = step('other', 'sleep', { for: '1d' });
  const own: StepType<any, any> = {
    type: 'own',
    configSchema: { type: 'object' },
    check: () => ({ result: UNKNOWN }),
    compile: () => () => ({}),
  };
  const within = (items: unknown, steps: object[]) => step('outer', 'foreach', { items, steps });

  it.each<[string, Record<string, object>]>([
    ['wait at once', { main }],
    ['collect their failures', { main: agent(each([ask, pay], { onError: 'collect' })) }],
    ['are in a sub-agent', { main: agent(sub), sub: main }],
    ['are in a branch', { main: agent(step('both', 'parallel', { steps: [each([ask, pay]), other] })) }],
    ['are in an item', { main: agent(within([1], [each([ask, pay])])) }],
    ['have items', { main: agent(each([within(['$item'], [ask, pay])])) }],
    ['have a step type that may edit', { main: agent(each([step('own', 'own', {}), ask, pay])) }],
  ])('enters no more of 500 items than of 10, if they %s', async (_, agents) => {
    const costs: unknown[] = [];
    for (const names of [namesOf(10), namesOf(500)]) {
      const entered: string[] = [];
      const onEvent = ({ type, path }: any) => type === 'step.start' && entered.push(path);
      const { app, start, decide, approve, paid, logs } = forgetful(agents, { onEvent, steps: [own] });
      await start(names);
      await approve(['n0']);
      await decide('n5');
      entered.length = 0;
      await app.runs.advance('r');
      // The item with the newest ticket is always read.
      costs.push(entered.filter((path) => !path.includes(`each[${names.length - 1}]`)));
      expect([paid, logs]).toEqual([['n0', 'n5'], []]);
      expect(await app.approvals.list({ all: true })).toHaveLength(names.length - 2);
    }
    expect(costs[1]).toEqual(costs[0]);
  });

  it('pays each once, and gives their results in order', async () => {
    const { app, start, approve, paid } = forgetful({ main });
    const names = namesOf(60);
    const order = names.map((_, at) => names[(at * 7) % 60]!);
    await start(names);
    await approve(order);
    const results = names.map((to) => ({ to }));
    expect([(await app.runs.get('r')).result, paid]).toEqual([{ results, errors: [] }, order]);
  });

  it('wakes each item at the end of its own sleep', async () => {
    const pass = movableClock();
    const { app, start, paid } = forgetful({
      main: agent(each([step('nap', 'sleep', { for: '$item' }), pay])),
    });
    await start(['5m', '2m', '9m', '1m', '7m']);
    const steps: unknown[] = [];
    for (let dueIn: any = 60_000; dueIn !== undefined; ) {
      pass(dueIn);
      ({ dueIn } = await app.runs.advance('r'));
      steps.push([paid.splice(0), dueIn && dueIn / 60_000]);
    }
    expect(steps).toEqual([
      [['1m'], 1],
      [['2m'], 3],
      [['5m'], 2],
      [['7m'], 2],
      [['9m'], undefined],
    ]);
  });

  it('gives an item the answers that it had before it became dormant', async () => {
    const first = step('first', 'approval', { message: 'Pay $item first?' });
    const by = call('pay', 'pay', { to: '$stepResult.first.by' });
    const { start, approve, paid } = forgetful({ main: agent(each([first, ask, by])) });
    const names = namesOf(30);
    await start(names);
    await approve([...names.map((name) => `${name} first`), 'n1']);
    expect(paid).toEqual([customer.id]);
  });

  it.each([
    ['one fails', (made: any) => made.decide('n6', false), ['Close?']],
    ['the run is cancelled', (made: any) => made.app.runs.cancel('r'), []],
  ])('withdraws what the dormant items ask, when %s', async (_, stop, left) => {
    const last = step('last', 'approval', { message: 'Close?' });
    const made = forgetful({
      main: agent(each([within(['$item'], [ask, pay])], {}, { onError: 'continue' }), last),
    });
    await made.start(namesOf(9));
    await made.approve(namesOf(3));
    await stop(made);
    await made.app.runs.advance('r');
    expect((await made.app.approvals.list({ all: true })).map(({ message }) => message)).toEqual(left);
    const chunks = (await made.store.entries('r', 0)).join();
    expect(chunks.match(/The run no longer asks/g)).toHaveLength(6 - left.length);
  });

  it('counts what the dormant items have spent against `budget.usd`', async () => {
    const steps = [step('before', 'spend', {}), ask, step('after', 'spend', {}), pay];
    const { app, start, approve, paid } = forgetful(
      { main: { budget: { usd: 23 }, ...agent(each(steps)) } },
      { steps: [spend] },
    );
    await start(namesOf(20));
    await approve(namesOf(4));
    expect([paid, (await app.runs.get('r')).error?.code]).toEqual([namesOf(3), 'BUDGET_EXCEEDED']);
    expect(await app.approvals.list({ all: true })).toEqual([]);
  });

  it('keeps its items past `retention`, and leaves none to the next run with its id', async () => {
    const pass = movableClock();
    const { app, start, approve, paid } = forgetful({ main }, { retention: '1d' });
    const deletedLater = async () => {
      pass(2 * 86_400_000);
      return (await app.recover()).deleted;
    };
    for (const names of [namesOf(6), namesOf(6).reverse()]) {
      await start(names);
      await approve(['n1', 'n2']);
      expect(await deletedLater()).toBe(0);
      await approve(['n3']);
      await app.runs.cancel('r');
      expect([await deletedLater(), paid.splice(0)]).toEqual([1, ['n1', 'n2', 'n3']]);
    }
  });

  it('leaves the items dormant at the next wake, if the first had to let the run go', async () => {
    const entered = new Set<string>();
    const onEvent = ({ type, path }: any) => type === 'step.start' && entered.add(path);
    const close = () => ({ closing: !!closed.close() });
    const made = forgetful(
      { main: agent(each([ask, call('close', 'close', {}), pay])) },
      { onEvent, modules: { close } },
    );
    const closed = made.restart();
    await made.start(namesOf(1000));
    await made.approve(['n0'], closed);
    await made.app.runs.advance('r');
    entered.clear();
    await made.approve(['n1']);
    expect([made.paid, entered.size < 20]).toEqual([['n0', 'n1'], true]);
  });

  it('tells its `onApproval` of what a process without one has left dormant', async () => {
    const heard: string[] = [];
    const { restart, start, approve } = forgetful({ main });
    await start(namesOf(6));
    await approve(['n0']);
    await approve(['n1', 'n2'], restart({ onApproval: ({ message }: any) => heard.push(message) }));
    expect(heard.sort()).toEqual(['Pay n2?', 'Pay n3?', 'Pay n4?', 'Pay n5?']);
  });

  it('finds the answer to an approval that does not say where it was asked', async () => {
    const inner = memoryStore();
    const placeless = ({ body, ...ticket }: any) => ({
      ...ticket,
      body: body.replace(/,"path":"[^"]*"/, ''),
    });
    const commit = (runId: string, token: number, change: any) =>
      inner.commit(runId, token, { ...change, tickets: change.tickets.map(placeless) });
    const { start, approve, paid } = forgetful({ main }, { store: changed(inner, { commit }) });
    await start(namesOf(6));
    await approve(namesOf(6));
    expect(paid).toEqual(namesOf(6));
  });

  it('finds every answer on a store that can no longer say what is new', async () => {
    const { store, restart, start, approve, paid } = forgetful({ main });
    await start(namesOf(6));
    await approve(['n0', 'n1']);
    await approve(['n3'], restart({ store: changed(store, { ticketsSince: undefined }) }));
    expect(paid).toEqual(['n0', 'n1', 'n3']);
  });

  it('leaves a checkpoint that any version can tell from its own', async () => {
    const { start, approve, checkpoints } = forgetful({ main: agent(each([within(['$item'], [ask])])) });
    await start(['a\n', '"b",', '😀']);
    await approve(['a\n', '😀']);
    expect(new Set(checkpoints.map((text) => JSON.parse(text).format))).toEqual(new Set([undefined]));
  });
});

describe.each([
  ['in memory', office],
  ['that meets a new process', forgetful],
])("a thread's large run %s", (_, open) => {
  it('does not write its message at each pause, and its thread shows all of it', async () => {
    const names = namesOf(40);
    const { app, store, approve } = open({ main: { memory: true, ...main } });
    const asked = { chatId: 'c', identity: customer };
    const runId = await waiting(app.run('main', { messages: 'Pay', names, ballast: BALLAST }, asked));
    const { owner } = (await store.run(runId))!;
    const stored = async () => (await store.turns({ owner, chatId: 'c' }, {}))[0]!.reply!;
    const shown = async () => (await app.threads.get('c', asked)).messages[1]!;
    const states = async () => (await shown()).parts.flatMap(({ state }: any) => state ?? []);

    await approve(names.slice(0, 5), app, runId);
    expect(await stored()).toBe(`{"id":"${runId}","role":"assistant","parts":[]}`);
    expect(await states()).toEqual(
      names.map((_, at) => (at < 5 ? 'output-available' : 'approval-requested')),
    );
    await approve(names.slice(5), app, runId);
    expect(await states()).toEqual([...names.map(() => 'output-available'), 'done']);
    expect(JSON.parse(await stored())).toEqual(await shown());
  });
});

it.each([
  ['checkpoint', 1],
  ['ticketsSince', 1],
  ['entries', 2],
])('lets a run go whose thread is deleted before its wake has read `%s`', async (method, nth) => {
  const { app, store, restart, decide, approve, paid, logs } = forgetful({ main: { memory: true, ...main } });
  const asked = { chatId: 'c', identity: customer };
  const input = { messages: 'Pay', names: namesOf(20), ballast: BALLAST };
  const runId = await waiting(app.run('main', input, asked));
  await approve(namesOf(4), app, runId);
  await decide('n9', true, runId);
  let reads = 0;
  const late = async (...args: unknown[]) => {
    if (++reads === nth) await app.threads.delete('c', asked);
    return (store as any)[method](...args);
  };
  const wake = restart({ store: changed(store, { [method]: late }) }).runs.advance(runId);
  expect([(await failureOf(wake)).code, paid, logs]).toEqual(['LEASE_LOST', namesOf(4), []]);
});

it('leaves a thread no reply to complete, if its large run ends having shown nothing', async () => {
  const pass = movableClock();
  const nap = (id: string) => step(id, 'sleep', { for: '1d' });
  const { app, store } = office({ main: { memory: true, ...agent(nap('first'), nap('second')) } });
  const asked = { chatId: 'c', identity: customer };
  const runId = await waiting(app.run('main', { messages: 'Rest', ballast: BALLAST }, asked));
  pass(86_400_000);
  await app.runs.advance(runId);
  await app.runs.cancel(runId);
  const { owner } = (await store.run(runId))!;
  expect(await store.turns({ owner, chatId: 'c' }, {})).toMatchObject([{ reply: undefined }]);
});
