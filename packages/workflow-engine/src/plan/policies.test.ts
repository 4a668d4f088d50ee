import { Config, Executor, PublicError, Registry } from '@beddel/core-executor';
import { expect, it, vi } from 'vitest';
import { agent, call, chunksOf, project, step, template, textOf, untilAborted } from '../../test/project.ts';

const retry = { attempts: 3, backoff: 1 };
const safe = (execute: unknown, more = {}) => ({ annotations: { idempotent: true }, execute, ...more });

it('retries a safe module, with a wait that doubles', async () => {
  const execute = vi
    .fn()
    .mockRejectedValueOnce(new Error('1'))
    .mockRejectedValueOnce(new Error('2'))
    .mockResolvedValue({ ok: true });
  const waits: number[] = [];
  const { app } = project(
    { a: agent(call('c', 'get', {}, { retry: { attempts: 3, backoff: '8ms' } })) },
    { modules: { get: safe(execute) } },
  );
  expect(
    await app.run('a', {}, { onEvent: (event) => event.type === 'step.retry' && waits.push(event.wait) }),
  ).toEqual({ ok: true });
  expect(waits.map((wait, index) => wait >= 8 << index && wait <= 10 << index)).toEqual([true, true]);
});

it('gives every attempt the same idempotency key, and every other call its own', async () => {
  const keys: string[] = [];
  const execute = (_: unknown, context: any) => {
    if (keys.push(context.idempotencyKey) === 1) throw new Error('once');
    return {};
  };
  const { app } = project(
    { a: agent(call('c', 'put', {}, { retry }), call('d', 'put')) },
    { modules: { put: safe(execute) } },
  );
  await app.run('a');
  await app.run('a');
  expect(keys[0]).toBe(keys[1]);
  expect(new Set(keys).size).toBe(4);
});

it('gives a call inside a retried block a new key only when it asks for something else', async () => {
  const orders = ['A', 'A', 'B'];
  const keys: string[] = [];
  const modules = {
    pick: safe(() => ({ order: orders[keys.length] })),
    put: safe((_: unknown, context: any) => ({ tries: keys.push(context.idempotencyKey) })),
  };
  const steps = [call('pick', 'pick'), call('put', 'put', '$stepResult.pick')];
  const assert = { that: '${{ stepResult.put.tries == 3 }}' };
  await project({ a: agent(step('l', 'loop', { max: 1, steps }, { retry, assert })) }, { modules }).app.run(
    'a',
  );
  expect([keys[1] === keys[0], keys[2] === keys[0]]).toEqual([true, false]);
});

it('counts a failed assertion as an attempt, and tells the caller its message', async () => {
  let n = 0;
  const assert = { that: '${{ stepResult.c.n >= input.goal }}', message: 'only got to $stepResult.c.n' };
  const { app } = project(
    { a: agent(call('c', 'next', {}, { retry, assert })) },
    { modules: { next: safe(() => ({ n: ++n })) } },
  );
  expect(await app.run('a', { goal: 2 })).toEqual({ n: 2 });
  await expect(app.run('a', { goal: 99 })).rejects.toMatchObject({
    code: 'ASSERTION_FAILED',
    message: 'only got to 5',
    expose: true,
  });
});

it('does not retry a denial or invalid input', async () => {
  const rules = [
    { callers: ['*'], targets: ['agent.*', 'strict'], effect: 'allow' },
    { callers: ['*'], targets: ['closed'], effect: 'allow', conditions: { roles: ['admin'] } },
  ];
  const modules = {
    closed: safe(vi.fn()),
    strict: safe(vi.fn(), { inputSchema: { type: 'object', properties: { n: { type: 'number' } } } }),
  };
  const retries = vi.fn();
  const { app } = project(
    {
      a: agent(call('c', 'closed', {}, { retry })),
      b: agent(call('c', 'strict', { n: '$input.n' }, { retry })),
    },
    { modules, rules, onEvent: (event: any) => event.type === 'step.retry' && retries() },
  );
  await expect(app.run('a')).rejects.toMatchObject({ code: 'ACL_DENIED' });
  await expect(app.run('b', { n: 'x' })).rejects.toMatchObject({ code: 'SCHEMA_VALIDATION_ERROR' });
  expect(retries).not.toHaveBeenCalled();
});

it('does not retry what has streamed', async () => {
  const { app } = project({ a: agent(step('s', 'say', { text: 'once', fail: true }, { retry })) });
  const chunks = await chunksOf(await app.respond('a', {}));
  expect(textOf(chunks)).toBe('once');
  expect(chunks.at(-2).type).toBe('error');
});

it('gives each attempt its own timeout', async () => {
  const execute = vi
    .fn()
    .mockImplementationOnce((_, context) => untilAborted(context))
    .mockResolvedValue({ ok: true });
  const { app } = project(
    { a: agent(call('c', 'get', {}, { retry, timeout: '20ms' })) },
    { modules: { get: safe(execute) } },
  );
  expect(await app.run('a')).toEqual({ ok: true });
});

it("lets a step's timeout replace the executor's defaults, which never bound a whole agent", async () => {
  const registry = new Registry();
  registry.register('slow', {
    execute: () => new Promise((resolve) => setTimeout(resolve, 40, { ok: true })),
  });
  const executor = new Executor({
    registry,
    config: new Config({ executor: { default_timeout: 10, global_timeout: 20 } }),
  });
  const { app } = project(
    { a: agent(call('c', 'slow', {}, { timeout: '1m' })), b: agent(call('c', 'slow')) },
    { executor },
  );
  expect(await app.run('a')).toEqual({ ok: true });
  await expect(app.run('b')).rejects.toMatchObject({ code: 'MODULE_TIMEOUT' });
});

it('stops an agent at its own timeout, although the step would continue', async () => {
  const { app } = project(
    { a: { timeout: '20ms', ...agent(call('c', 'hang', {}, { onError: 'continue' })) } },
    { modules: { hang: (_: unknown, context: unknown) => untilAborted(context) } },
  );
  await expect(app.run('a')).rejects.toMatchObject({ code: 'MODULE_TIMEOUT' });
});

it('goes on after a failure with `continue`, as if the step and all in it had been skipped', async () => {
  const inner = step(
    'l',
    'loop',
    { max: 1, steps: [template('part', 1), call('c', 'bad')] },
    { onError: 'continue' },
  );
  const { app } = project(
    {
      a: agent(inner, template('t', ['$stepResult.l', '$stepResult.part.value', '${{ has(stepResult.l) }}'])),
    },
    { modules: { bad: () => Promise.reject(new PublicError('no')) } },
  );
  expect(await app.run('a')).toEqual({ value: [null, null, false] });
});
