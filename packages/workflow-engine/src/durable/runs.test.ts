import { AsyncLocalStorage } from 'node:async_hooks';
import { type StepType, UNKNOWN } from '@beddel/workflow-engine';
import { describe, expect, it, vi } from 'vitest';
import { customer, durableProject, stranger, waiting } from '../../test/durable-project.ts';
import { agent, call, failureOf, step, template, untilAborted } from '../../test/project.ts';
import { faulty, movableClock } from '../../test/stores.ts';

const durable = (...steps: object[]) => ({ durable: true, ...agent(...steps) });
const safe = (execute: unknown) => ({ annotations: { idempotent: true }, execute });
const never = () => new Promise(() => {});

/** A module that holds each call until the test lets it go. */
function gate() {
  const entered = Promise.withResolvers<void>();
  const left = Promise.withResolvers<object>();
  const execute = vi.fn(() => {
    entered.resolve();
    return left.promise;
  });
  return { execute, entered: entered.promise, open: () => left.resolve({ ok: true }) };
}

it('touches no store for an agent that needs none, or for a call that is refused', async () => {
  const { restart, store } = durableProject({
    plain: agent(template('t', 1)),
    strict: { input: { required: ['n'] }, ...durable(template('t', 1)) },
  });
  const counted = faulty(store);
  const app = restart({ store: counted.store });
  await app.run('plain');
  await expect(app.run('strict', {})).rejects.toMatchObject({ code: 'SCHEMA_VALIDATION_ERROR' });
  expect(counted.state.writes).toBe(0);
});

describe('a run id', () => {
  it('starts a run once, however many ask, and then reads it', async () => {
    const pay = gate();
    const { app, restart } = durableProject({ a: agent(call('pay', 'pay')) }, { modules: { pay } });
    const all = Promise.all([app, app, restart()].map((each) => each.run('a', { n: 1 }, { runId: 'r1' })));
    await pay.entered;
    pay.open();
    expect([...(await all), await app.run('a', {}, { runId: 'r1' })]).toEqual(Array(4).fill({ ok: true }));
    expect(pay.execute).toHaveBeenCalledOnce();
  });

  it('is refused for other work, and hidden from other identities', async () => {
    const { app } = durableProject({ a: agent(template('t', '$input.n')), b: agent(template('t', 2)) });
    await app.run('a', { n: 1 }, { runId: 'r1', identity: customer });
    await expect(app.run('a', { n: 2 }, { runId: 'r1' })).rejects.toThrow('with another input');
    await expect(app.run('b', {}, { runId: 'r1' })).rejects.toThrow('for the agent `a`');
    for (const attempt of [
      app.run('a', {}, { runId: 'r1', identity: stranger }),
      app.runs.get('r1', { identity: stranger }),
      app.runs.cancel('r1', { identity: null }),
    ]) {
      await expect(attempt).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' });
    }
    await expect(app.run('a', {}, { runId: 'a\0b' })).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  });
});

it('sleeps until a time that it stored, and not anew on each replay', async () => {
  const pass = movableClock();
  const { app, restart } = durableProject({
    a: agent(
      step('nap', 'sleep', { for: '$input.nap' }),
      step('old', 'sleep', { until: '2020-01-01T00:00:00Z' }),
      template('t', 'awake'),
    ),
  });
  const runId = await waiting(app.run('a', { nap: '2h' }));
  pass(3_600_000);
  await waiting(app.run('a', {}, { runId }));
  pass(3_600_000);
  expect((await restart().recover()).continued).toBe(1);
  expect(await app.runs.get(runId)).toMatchObject({ status: 'done', result: { value: 'awake' } });
  await expect(app.run('a', { nap: 'a while' })).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});

it('wakes a sleeping run by itself, outside the request that began it', async () => {
  const request = new AsyncLocalStorage<string>();
  const seen = vi.fn();
  const woke = gate();
  const { restart } = durableProject(
    { a: agent(step('nap', 'sleep', { for: 20 }), call('c', 'woke')) },
    { modules: { woke } },
  );
  const app = restart({ scheduler: undefined, onEvent: () => seen(request.getStore()) });
  const runId = await request.run('cookies', () => waiting(app.run('a')));
  await woke.entered;
  expect(seen.mock.calls.at(-1)).toEqual([undefined]);
  woke.open();
  expect(await app.run('a', {}, { runId })).toEqual({ ok: true });
  await app.close();
});

it('gives a replay the same values as the first run, whatever their type', async () => {
  const pass = movableClock();
  const value = {
    at: new Date(5),
    big: 2n ** 70n,
    bytes: new Uint8Array([1]),
    map: new Map([[1, new Set(['\0\ud800'])]]),
    inf: -Infinity,
    $beddel: 'date',
  };
  const seen = vi.fn(() => ({}));
  const look = (id: string) => call(id, 'seen', '$stepResult.get');
  const { app } = durableProject(
    { a: agent(call('get', 'get'), look('one'), step('nap', 'sleep', { for: 9 }), look('two')) },
    { modules: { get: () => value, seen } },
  );
  await waiting(app.run('a'));
  pass(9);
  await app.recover();
  expect(seen.mock.calls.map((args: unknown[]) => args[0])).toEqual([value, value]);
});

describe('after a crash', () => {
  async function crashDuring(module: object) {
    const pass = movableClock();
    const entered = Promise.withResolvers<void>();
    const keys: string[] = [];
    const execute = (_: unknown, context: any) =>
      keys.push(context.idempotencyKey) > 1 ? { paid: 'again' } : (entered.resolve() ?? never());
    const made = durableProject(
      { a: durable(call('pay', 'pay', { amount: 5 })) },
      { modules: { pay: { ...module, execute } } },
    );
    void made.app.run('a', {}, { runId: 'r1' });
    await entered.promise;
    const app = made.restart();
    expect((await app.recover()).continued).toBe(0);
    pass(30_000);
    await app.recover();
    return { app, keys };
  }
  const outputSchema = { type: 'object', required: ['paid'] };

  it('repeats a safe call, with the same key', async () => {
    const { app, keys } = await crashDuring({ annotations: { idempotent: true } });
    expect(await app.runs.get('r1')).toMatchObject({ status: 'done' });
    expect(keys).toEqual([keys[0], keys[0]]);
  });

  it('leaves an unsafe one in doubt until a person supplies its result', async () => {
    const { app, keys } = await crashDuring({ outputSchema });
    expect(await app.runs.get('r1')).toMatchObject({
      status: 'in-doubt',
      inDoubt: [{ path: 'pay', moduleId: 'pay', input: { amount: 5 } }],
    });
    await expect(app.run('a', {}, { runId: 'r1' })).rejects.toMatchObject({
      code: 'RUN_WAITING',
      status: 'in-doubt',
    });
    await expect(app.runs.resolve('r1', { path: 'pya', retry: true })).rejects.toThrow('In doubt: pay.');
    await expect(app.runs.resolve('r1', { path: 'pay', result: {} })).rejects.toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
    });
    await app.runs.resolve('r1', { path: 'pay', result: { paid: 'by hand' } });
    await expect(app.runs.resolve('r1', { path: 'pay', retry: true })).rejects.toMatchObject({
      code: 'NOT_IN_DOUBT',
    });
    expect(await app.run('a', {}, { runId: 'r1' })).toEqual({ paid: 'by hand' });
    expect(keys).toHaveLength(1);
  });

  it("holds a supplied result to the schema of a step type's own module, and stores none of its secrets", async () => {
    const pass = movableClock();
    const entered = Promise.withResolvers<void>();
    const issue = {
      moduleId: 'mcp.bank.issue',
      outputSchema: { required: ['card'], properties: { card: { 'x-sensitive': true } } },
      execute: () => entered.resolve() ?? never(),
    };
    const bank: StepType<unknown, any> = {
      type: 'bank',
      configSchema: { type: 'object' },
      check: (site) => ({ result: UNKNOWN, callee: site.uses(issue, []) }),
      compile:
        ({ callee }) =>
        (frame) =>
          frame.call(callee, {}),
    };
    const { app, restart, store } = durableProject(
      { a: durable({ id: 'issue', type: 'bank', config: {} }) },
      { steps: [bank] },
    );
    void app.run('a', {}, { runId: 'r1' });
    await entered.promise;
    pass(30_000);
    const other = restart();
    await other.recover();

    await expect(
      other.runs.resolve('r1', { path: 'issue', result: { crad: '4242-4242' } }),
    ).rejects.toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
    });
    await other.runs.resolve('r1', { path: 'issue', result: { card: '4242-4242' } });
    expect(await other.run('a', {}, { runId: 'r1' })).toEqual({ card: '4242-4242' });
    expect(JSON.stringify([await store.tickets('r1'), await store.entries('r1', 0)])).not.toContain(
      '4242-4242',
    );
  });

  it('runs it again when a person says so', async () => {
    const { app } = await crashDuring({});
    await app.runs.resolve('r1', { path: 'pay', retry: true });
    expect(await app.run('a', {}, { runId: 'r1' })).toEqual({ paid: 'again' });
  });
});

it('fences out a holder that was paused past its lease', async () => {
  const pass = movableClock();
  const slow = gate();
  const pay = vi.fn(() => ({ paid: true }));
  const get = vi.fn().mockImplementationOnce(slow.execute).mockResolvedValue({});
  const { app, restart } = durableProject(
    { a: durable(call('get', 'get'), call('pay', 'pay')) },
    { modules: { get: safe(get), pay } },
  );
  const paused = app.run('a');
  await slow.entered;
  pass(30_000);
  await restart().recover();
  slow.open();
  expect(await paused).toEqual({ paid: true });
  expect(pay).toHaveBeenCalledOnce();
});

it('starts no unsafe call that it could not first write down', async () => {
  const pay = vi.fn(() => ({}));
  const { app, restart, store } = durableProject(
    { a: durable(call('pay', 'pay', {}, { onError: 'continue' })) },
    { modules: { pay } },
  );
  const failing = restart({ store: faulty(store, { at: 2, lands: false, fatal: false }).store });
  await expect(failing.run('a', {}, { runId: 'r1' })).rejects.toMatchObject({
    code: 'STORE_FAILED',
    message: 'The store failed: the write failed',
  });
  expect(pay).not.toHaveBeenCalled();
  await app.run('a', {}, { runId: 'r1' });
  expect(pay).toHaveBeenCalledOnce();
});

it('does not start, on replay, what a handled failure had kept from starting', async () => {
  const pass = movableClock();
  const work = vi.fn(({ n }: any) => (n === 1 ? Promise.reject(new Error('bad')) : never()));
  const each = step(
    'each',
    'foreach',
    { items: [0, 1, 2], concurrency: 2, steps: [call('w', 'work', { n: '$item' })] },
    { onError: 'continue' },
  );
  const { app } = durableProject({ a: agent(each, step('nap', 'sleep', { for: 9 })) }, { modules: { work } });
  const runId = await waiting(app.run('a'));
  pass(9);
  expect(await app.run('a', {}, { runId })).toEqual({});
  expect(work).toHaveBeenCalledTimes(2);
});

it('leaves a run alone in a process that lacks its module', async () => {
  const pass = movableClock();
  const { app, restart, logs } = durableProject(
    { a: agent(step('nap', 'sleep', { for: 9 }), call('c', 'get')) },
    { modules: { get: () => ({ ok: true }) } },
  );
  const runId = await waiting(app.run('a'));
  pass(9);
  await restart({ executor: undefined }).recover();
  expect(String(logs)).toContain('no module is named `get`');
  pass(30_000);
  expect(await app.run('a', {}, { runId })).toEqual({ ok: true });
});

describe('cancelling', () => {
  it.each(['this instance', 'another instance', 'its signal'])('stops a run through %s', async (way) => {
    const entered = Promise.withResolvers<void>();
    const later = vi.fn();
    const slow = (_: unknown, context: unknown) => entered.resolve() ?? untilAborted(context);
    const { app, restart } = durableProject(
      { a: durable(call('s', 'slow'), call('l', 'later')) },
      { modules: { slow, later }, limits: { lease: '300ms' } },
    );
    const controller = new AbortController();
    const run = failureOf(app.run('a', {}, { runId: 'r1', signal: controller.signal }));
    await entered.promise;
    if (way === 'its signal') controller.abort();
    else await (way === 'this instance' ? app : restart()).runs.cancel('r1');
    expect((await run).code).toBe('CANCELLED');
    expect((await app.runs.get('r1')).status).toBe('cancelled');
    expect(later).not.toHaveBeenCalled();
  });
});

describe('letting a run go', () => {
  it('stops at an entry on close, with nothing in doubt and no lease left', async () => {
    const pay = gate();
    const ship = vi.fn(() => ({ shipped: true }));
    const { app, restart } = durableProject(
      { a: durable(call('pay', 'pay'), call('ship', 'ship')) },
      { modules: { pay, ship } },
    );
    const run = waiting(app.run('a'));
    await pay.entered;
    const closed = app.close();
    pay.open();
    await closed;
    expect(ship).not.toHaveBeenCalled();
    await expect(app.run('a')).rejects.toMatchObject({ code: 'CLOSED' });
    expect(await restart().run('a', {}, { runId: await run })).toEqual({ shipped: true });
    expect(pay.execute).toHaveBeenCalledOnce();
  });

  it("reads a small `maxDuration` as seconds, so that a route's own can be passed on", async () => {
    const work = () => new Promise((resolve) => setTimeout(resolve, 40, { ok: true }));
    const { app } = durableProject(
      { a: durable(call('one', 'work'), call('two', 'work')) },
      { modules: { work }, maxDuration: 60 },
    );
    expect(await app.run('a')).toEqual({ ok: true });
  });

  it('makes at least one call under `maxDuration`, and tells the host of all its work', async () => {
    const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 30, {})));
    const waitUntil = vi.fn();
    const { app } = durableProject(
      { a: durable(call('one', 'work'), call('two', 'work')) },
      { modules: { work }, maxDuration: '50ms', waitUntil },
    );
    const runId = await waiting(app.run('a'));
    expect([work.mock.calls.length, waitUntil.mock.calls.length]).toEqual([1, 1]);
    await app.recover();
    expect((await app.runs.get(runId)).status).toBe('done');
  });

  it.each([
    [{ maxDuration: '300' }, "as in '300s'"],
    [{ retention: 30 }, "as in '30d'"],
  ])('refuses %j, which was not meant as milliseconds', (options, message) => {
    expect(() => durableProject({}, options)).toThrow(message);
  });

  it('leaves the store closed when a worker stops in the middle of a run', async () => {
    const pay = gate();
    const { app, restart, store } = durableProject(
      { a: durable(call('pay', 'pay'), call('again', 'pay')) },
      { modules: { pay }, scheduler: { dispatch() {} }, maxDuration: '1ms' },
    );
    const runId = await waiting(app.run('a'));
    const used: string[] = [];
    const read = store.run.bind(store);
    vi.spyOn(store, 'close').mockImplementation(() => used.push('close'));
    vi.spyOn(store, 'run').mockImplementation(async (id) => {
      await new Promise(setImmediate);
      used.push('read');
      return read(id);
    });
    const worker = restart({ maxDuration: undefined });
    const progress = worker.runs.advance(runId);
    await pay.entered;
    const closed = worker.close();
    pay.open();
    await closed;
    expect((await progress).ended).toBe(false);
    expect(used).toEqual(['read', 'close']);
    await expect(worker.runs.advance(runId)).rejects.toMatchObject({ code: 'CLOSED' });
  });

  it('runs nothing itself under a scheduler that dispatches', async () => {
    const where: string[] = [];
    const { restart } = durableProject(
      { a: durable(call('c', 'get')) },
      { modules: { get: () => ({ ok: true }) } },
    );
    const on = (name: string) => (event: any) => event.type === 'step.start' && where.push(name);
    const worker = restart({ onEvent: on('worker') });
    const web = restart({
      onEvent: on('web'),
      scheduler: { dispatch: (runId: string) => void worker.runs.advance(runId) },
    });
    expect(await web.run('a')).toEqual({ ok: true });
    expect(where).toEqual(['worker']);
  });
});

it('deletes nothing but what `retention` names', async () => {
  const pass = movableClock();
  const { app, restart } = durableProject({
    a: durable(template('t', 1)),
    b: agent(step('nap', 'sleep', { for: '100d' })),
  });
  await app.run('a', {}, { runId: 'old' });
  const sleeping = await waiting(app.run('b'));
  pass(31 * 86_400_000);
  await app.run('a', {}, { runId: 'new' });
  expect((await app.recover()).deleted).toBe(0);
  expect((await restart({ retention: '30d' }).recover()).deleted).toBe(1);
  expect((await app.runs.list()).runs.map(({ id }) => id)).toEqual(['new', sleeping]);
});

it("tells a remote caller no more than the run's stream would", async () => {
  const { app } = durableProject(
    {
      talks: durable(step('s', 'say', { text: 'hi' }), template('t', 'internal')),
      fails: durable(call('c', 'bad')),
    },
    { modules: { bad: () => Promise.reject(new Error('pg://user:pass@db')) } },
  );
  await app.run('talks', {}, { runId: 'r1', identity: customer });
  await failureOf(app.run('fails', {}, { runId: 'r2', identity: customer }));
  expect(await app.runs.get('r1')).toHaveProperty('result', { value: 'internal' });
  expect(await app.runs.get('r1', { identity: customer })).not.toHaveProperty('result');
  expect((await app.runs.get('r2')).error?.message).toBe('pg://user:pass@db');
  expect((await app.runs.get('r2', { identity: customer })).error?.message).toBe(
    'Something went wrong on the server.',
  );
  expect(await app.runs.records('r2')).toMatchObject([{ path: 'c', moduleId: 'bad', state: 'failed' }]);
});

it('stores as much for each wait, however many there are', async () => {
  const bytesFor = async (max: number) => {
    const { app, store } = durableProject({
      a: agent(step('l', 'loop', { max, steps: [step('ok', 'approval', { message: 'More?' })] })),
    });
    const { runId } = await (await app.respond('a', {})).json();
    for (let round = 0; round < max; round++) {
      await app.approvals.decide((await app.approvals.list())[0]!.id, { approved: true });
      await app.recover();
    }
    expect((await app.runs.get(runId)).status).toBe('done');
    return JSON.stringify([await store.entries(runId, 0), await store.tickets(runId)]).length;
  };
  expect((await bytesFor(100)) / (await bytesFor(50))).toBeCloseTo(2, 1);
});
