import {
  ACL,
  Config,
  Context,
  createIdentity,
  Executor,
  ModuleNotFoundError,
  Registry,
  SchemaValidationError,
} from '@beddel/core-executor';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { failure, nested, object, setUp, throwing } from '../../test/set-up.ts';

const count = object({ n: { type: 'number' } });

describe('a call', () => {
  it.each([
    ['sync', ({ n }) => ({ n: n * 2 })],
    ['async', async ({ n }) => ({ n: n * 2 })],
  ])('runs a %s module', async (_kind, execute) => {
    const { executor } = setUp({ double: { inputSchema: count, outputSchema: count, execute } });
    expect(await executor.call('double', { n: 2 })).toEqual({ n: 4 });
  });

  it('runs a module that is handed over, as a method, with its argument', async () => {
    const module = {
      moduleId: 'agent.x',
      factor: 3,
      execute(input, _context, argument) {
        return input.n * this.factor + argument;
      },
    };
    expect(await new Executor().call(module, { n: 2 }, undefined, { argument: 1 })).toBe(7);
  });

  it('rejects with the very error that the module threw', async () => {
    const error = new Error('boom');
    const { executor } = setUp({ sync: throwing(error), async: () => Promise.reject(error) });
    expect(await failure(executor.call('sync'))).toBe(error);
    expect(await failure(executor.call('async'))).toBe(error);
  });

  it('rejects, and does not throw, when its arguments are wrong', async () => {
    const { executor } = setUp({ a: () => ({}) });
    expect(await failure(executor.call('nope'))).toBeInstanceOf(ModuleNotFoundError);
    for (const [target, context] of [
      [undefined],
      [{ execute() {} }],
      [{ moduleId: '@external', execute() {} }],
      [{ moduleId: 'x' }],
      ['a', { identity: null }],
    ] as any) {
      expect((await failure(executor.call(target, {}, context))).code).toBe('GENERAL_INVALID_INPUT');
    }
  });

  it('checks access before input, and input before any hook', async () => {
    const hook = vi.fn();
    const modules = { a: { inputSchema: count, execute: hook } };
    const middlewares = [{ before: hook, onError: hook }];
    const closed = setUp(modules, { middlewares, acl: new ACL([]) }).executor;
    expect((await failure(closed.call('a', {}))).code).toBe('ACL_DENIED');
    const error = await failure(setUp(modules, { middlewares }).executor.call('a', {}));
    expect(error).toBeInstanceOf(SchemaValidationError);
    expect(error.message).toBe('Invalid input of `a`: /n: is required');
    expect(hook).not.toHaveBeenCalled();
  });

  it('refuses an output that breaks its schema', async () => {
    const { executor } = setUp({ a: { outputSchema: count, execute: () => ({ n: 'x' }) } });
    expect((await failure(executor.call('a'))).details).toEqual({
      moduleId: 'a',
      phase: 'output',
      errors: [{ path: '/n', message: 'must be number' }],
    });
  });

  it('passes on what zod parsed, on both sides', async () => {
    const inputSchema = z
      .object({ n: z.coerce.number(), unit: z.string().default('kg') })
      .refine(async ({ n }) => n > 0);
    const { executor } = setUp({
      a: {
        inputSchema,
        outputSchema: z.object({ text: z.string() }),
        execute: ({ n, unit }) => ({ text: `${n + 1} ${unit}`, internal: true }),
      },
    });
    expect(await executor.call('a', { n: '2' })).toEqual({ text: '3 kg' });
    expect((await failure(executor.call('a', { n: 0 }))).code).toBe('SCHEMA_VALIDATION_ERROR');
  });

  it('gives nested calls one trace, identity and data, and their own chain', async () => {
    const { executor } = setUp({
      outer: (_input, context) => context.call('inner'),
      inner: (_input, context) => ({ context }),
    });
    const root = Context.create({ identity: createIdentity({ id: 'u1' }) });
    const { context } = (await executor.call('outer', {}, root)) as any;
    expect([context.callChain, context.callerId, context.traceId]).toEqual([
      ['outer', 'inner'],
      'outer',
      root.traceId,
    ]);
    expect(context.identity).toBe(root.identity);
    expect(context.data).toBe(root.data);
    expect(root.callChain).toEqual([]);
  });

  it('has the idempotency key that it was given, which nested calls do not inherit', async () => {
    const { executor } = setUp({
      outer: async (_input, context) => [
        context.idempotencyKey,
        await context.call('inner'),
        await context.call('inner'),
      ],
      inner: (_input, context) => context.idempotencyKey,
    });
    const keys = (await executor.call('outer', {}, undefined, { idempotencyKey: 'k' })) as any;
    expect(keys[0]).toBe('k');
    expect(new Set(keys).size).toBe(3);
  });

  it('asks its options for a key that is a method, once', async () => {
    const { executor } = setUp({
      keys: (_input, context) => [context.idempotencyKey, context.idempotencyKey],
    });
    const options = {
      asked: 0,
      idempotencyKey() {
        return `k${++this.asked}`;
      },
    };
    expect(await executor.call('keys', {}, undefined, options)).toEqual(['k1', 'k1']);
  });
});

describe('input depth', () => {
  const tree = { type: 'object', properties: { next: { $ref: '#' }, pin: { 'x-sensitive': true } } };

  it('allows 64 levels and refuses more', async () => {
    const { executor } = setUp({ a: { inputSchema: tree, execute: () => 'ok' } });
    expect(await executor.call('a', nested(64))).toBe('ok');
    for (const depth of [65, 20_000]) {
      expect((await failure(executor.call('a', nested(depth)))).message).toContain('more than 64 levels');
    }
  });

  it('follows its setting', async () => {
    const { executor } = setUp({ a: () => 'ok' }, { settings: { max_input_depth: 2 } });
    expect(await executor.call('a', [[1]])).toBe('ok');
    expect(executor.validate('a', [[[1]]]).valid).toBe(false);
  });

  it('lets a cycle through, unless the schema would follow it for ever', async () => {
    const cycle: any = {};
    cycle.next = cycle;
    const { executor } = setUp({ open: () => 'ok', tree: { inputSchema: tree, execute: () => 'ok' } });
    expect(await executor.call('open', cycle)).toBe('ok');
    expect((await failure(executor.call('tree', cycle))).message).toContain('contains itself');
  });

  it('finishes on shared references that describe 2^50 values', async () => {
    let value = {};
    for (let level = 0; level < 50; level++) value = { left: value, right: value };
    expect(await setUp({ a: () => 'ok' }).executor.call('a', value)).toBe('ok');
  });

  it.each([
    ['list', Array(300_000).fill(1)],
    ['object', Object.fromEntries(Array.from({ length: 10_000 }, (_, at) => [`k${at}`, at]))],
  ])('finishes on 300,000 references to one wide %s', async (_, wide) => {
    expect(await setUp({ a: () => 'ok' }).executor.call('a', Array(300_000).fill(wide))).toBe('ok');
  });

  it('counts a flat object in a list as a level', async () => {
    const { executor } = setUp({ a: () => 'ok' }, { settings: { max_input_depth: 2 } });
    expect(executor.validate('a', [{ n: 1 }]).valid).toBe(true);
    expect(executor.validate('a', [[{ n: 1 }]]).valid).toBe(false);
  });
});

describe('validate', () => {
  it('reports issues and runs nothing', async () => {
    const execute = vi.fn();
    const { executor, events } = setUp({
      a: { inputSchema: count, execute },
      later: { inputSchema: z.string().refine(async () => true), execute },
    });
    expect(executor.validate('a', { n: 1 })).toEqual({ valid: true, errors: [] });
    expect(executor.validate('a', { n: '1' })).toEqual({
      valid: false,
      errors: [{ path: '/n', message: 'must be number' }],
    });
    expect(await executor.validate('later', 'x')).toEqual({ valid: true, errors: [] });
    expect(() => executor.validate('nope', {})).toThrow(ModuleNotFoundError);
    expect([execute.mock.calls, events]).toEqual([[], []]);
  });
});

describe('guards', () => {
  const follow = ({ path: [next, ...path] }, context) => (next ? context.call(next, { path }) : 'done');
  const run = (ids: string, settings = {}) => {
    const [first, ...path] = ids;
    const { executor } = setUp({ a: follow, b: follow, c: follow, d: follow }, { settings });
    return executor
      .call(first!, { path })
      .catch((error) => `${error.code} ${error.details.callChain.join('')}`);
  };

  it.each([
    ['abc', { max_call_depth: 3 }, 'done'],
    ['abcd', { max_call_depth: 3 }, 'CALL_DEPTH_EXCEEDED abcd'],
    ['aba', {}, 'CIRCULAR_CALL aba'],
    ['abcb', {}, 'CIRCULAR_CALL abcb'],
    ['aaab', {}, 'done'],
    ['aaaa', {}, 'CALL_FREQUENCY_EXCEEDED aaaa'],
    ['aa', { max_module_repeat: 1 }, 'CALL_FREQUENCY_EXCEEDED aa'],
  ])('the chain %s under %j gives %s', async (ids, settings, expected) => {
    expect(await run(ids, settings)).toBe(expected);
  });

  it('do not count siblings', async () => {
    const { executor } = setUp({
      fan: (_input, context) => Promise.all(Array.from({ length: 50 }, () => context.call('leaf'))),
      leaf: async () => 1,
    });
    expect(await executor.call('fan')).toHaveLength(50);
  });
});

describe('set-up', () => {
  it.each([
    { default_timeout: Number.NaN },
    { default_timeout: -1 },
    { global_timeout: 'soon' },
    { max_call_depth: 0 },
    { max_module_repeat: 0 },
    { max_call_depth: 1.5 },
    { max_input_depth: 100_000 },
  ])('refuses the setting %o', (settings) => {
    expect(() => setUp({}, { settings })).toThrow(`executor.${Object.keys(settings)[0]}`);
  });

  it('names the nearest setting or option', () => {
    expect(() => setUp({}, { settings: { defaultTimeout: 1 } })).toThrow('did you mean `default_timeout`');
    expect(() => new Executor({ ACL: new ACL([]) } as any)).toThrow('did you mean `acl`');
    expect(() => new Executor({ acl: [] } as any)).toThrow('new ACL');
  });

  it('reads a config by dotted path', () => {
    const config = new Config({ a: { b: 0 }, 'c.d': 1 });
    expect([
      config.get('a.b', 5),
      config.get('c.d'),
      config.get('a.b.c', 5),
      config.get('a.constructor'),
    ]).toEqual([0, 1, 5, undefined]);
  });

  it('makes frozen identities with defaults', () => {
    const identity = createIdentity({ id: 'u1' });
    expect(identity).toEqual({ id: 'u1', type: 'user', roles: [], attrs: {} });
    expect([identity, identity.roles, identity.attrs].every(Object.isFrozen)).toBe(true);
    expect(() => createIdentity({ id: 'u1', roles: 'admin' as any })).toThrow('list');
    expect(() => createIdentity('u1' as any)).toThrow('needs an id');
  });

  it('keeps modules by id', () => {
    const registry = new Registry();
    const module = { execute() {} };
    registry.register('b', module);
    registry.register('a', module);
    expect([registry.list(), registry.get('a'), registry.has('a')]).toEqual([['a', 'b'], module, true]);
    expect(() => registry.register('a', module)).toThrow('already');
    expect([registry.unregister('a'), registry.unregister('a'), registry.get('a')]).toEqual([
      true,
      false,
      null,
    ]);
  });

  it.each(['agent.x', 'model.x', 'tool.x', 'primitive.x', 'mcp.x', '', '@external', 'a.*', 'a b'])(
    'refuses the id "%s"',
    (id) => {
      expect(() => new Registry().register(id, { execute() {} })).toThrow('cannot be a module id');
    },
  );

  it.each([
    [{ timeout: -1 }, 'timeout'],
    [{ timeout: Number.NaN }, 'timeout'],
    [{ inputSchema: { type: 'strng' } }, 'did you mean `string`'],
    [{ outputSchema: { maxlength: 3 } }, 'did you mean `maxLength`'],
    [{ approval: { role: ['manager'] } }, 'did you mean `roles`'],
    [{ approval: { when: 'input.amount > 1' } }, 'must be a function'],
  ])('refuses a module with %o when it is registered', (fields, message) => {
    const registry = new Registry();
    expect(() => registry.register('a', { ...fields, execute() {} } as any)).toThrow(message);
    expect(registry.has('a')).toBe(false);
  });
});
