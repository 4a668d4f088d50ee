import { Context, Executor, Registry } from '@beddel/core-executor';
import {
  FunctionModule,
  jsonSchemaToTypeBox,
  makeAutoId,
  module,
  normalizeResult,
} from '@beddel/decorator-bindings';
import { Type } from '@sinclair/typebox';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';

const call = (target, input = {}) => new Executor().call(target, input);

describe('module', () => {
  it('registers, and runs through the executor with its schemas', async () => {
    const registry = new Registry();
    const double = module({
      id: 'math.double',
      registry,
      inputSchema: Type.Object({ n: Type.Number() }),
      outputSchema: Type.Object({ result: Type.Number() }),
      execute: async ({ n }) => n * 2,
    });
    const executor = new Executor({ registry });
    expect(registry.get('math.double')).toBe(double);
    expect(await executor.call('math.double', { n: 2 })).toEqual({ result: 4 });
    await expect(executor.call('math.double', { n: '2' })).rejects.toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
    });
  });

  it('fills in what is left out', () => {
    const made = module({ execute: () => {} });
    expect(made).toBeInstanceOf(FunctionModule);
    expect(made).toMatchObject({
      moduleId: 'anonymous',
      description: 'Module anonymous',
      version: '1.0.0',
      documentation: null,
      tags: null,
      annotations: null,
      metadata: null,
      examples: null,
    });
    expect(made.execute({}, Context.create())).toEqual({});
  });

  it('hands its timeout and its approval to the executor', async () => {
    const slow = module({ timeout: 5, execute: () => new Promise(() => {}) });
    await expect(call(slow)).rejects.toMatchObject({ code: 'MODULE_TIMEOUT' });
    const guarded = module({ approval: { when: (input) => input.big === true }, execute: () => 'done' });
    await expect(call(guarded, { big: true })).rejects.toMatchObject({ code: 'APPROVAL_REQUIRED' });
    expect(await call(guarded)).toEqual({ result: 'done' });
  });

  it('is called through an `execute` that a spy or a subclass has replaced', async () => {
    const spied = module({ execute: async () => 'real' });
    const executor = new Executor();
    expect(await executor.call(spied, {})).toEqual({ result: 'real' });
    vi.spyOn(spied, 'execute').mockResolvedValue({ result: 'spy' });
    expect(await executor.call(spied, {})).toEqual({ result: 'spy' });

    class Loud extends FunctionModule {
      override async execute(input, ctx) {
        return { loud: await super.execute(input, ctx) };
      }
    }
    const loud = new Loud({ moduleId: 'loud', execute: async () => 'real' });
    expect(await call(loud)).toEqual({ loud: { result: 'real' } });
  });

  it('is called through a patched prototype, a proxy or an object that inherits from it', async () => {
    const real = module({ execute: async () => 'real' });
    const execute = () => ({ result: 'wrapped' });
    const proxy = new Proxy(real, {
      get: (target, key, receiver) => (key === 'execute' ? execute : Reflect.get(target, key, receiver)),
    });
    for (const wrapper of [proxy, Object.assign(Object.create(real), { execute })])
      expect(await call(wrapper)).toEqual({ result: 'wrapped' });

    const patch = vi.spyOn(FunctionModule.prototype, 'execute').mockImplementation(execute);
    onTestFinished(() => patch.mockRestore());
    expect(await call(real)).toEqual({ result: 'wrapped' });
  });

  it('refuses a misspelt option, and a missing function', () => {
    expect(() => module({ input_schema: {}, execute() {} } as any)).toThrow('did you mean `inputSchema`?');
    expect(() => module({ id: 'a' } as any)).toThrow('needs an `execute` function');
  });
});

describe("an output schema that is not an object's", () => {
  const tree = {
    type: 'array',
    items: { anyOf: [{ $ref: '#' }, { $ref: '#/$defs/n' }] },
    $defs: { n: { type: 'number' } },
  };
  it.each([
    [Type.Array(Type.Number()), [1], ['x']],
    [{ type: ['string', 'null'] }, null, 1],
    [{ anyOf: [{ type: 'object' }, { type: 'null' }] }, { a: 1 }, 1],
    [{ enum: ['a'] }, 'a', { result: 'a' }],
    [{ $ref: '#/$defs/s', $defs: { s: { type: 'string' } } }, 'a', 1],
    [{ $id: 'T', $ref: 'T#/$defs/s', $defs: { s: { type: 'string' } } }, 'a', 1],
    [{ $ref: '#/$defs/a%20text', $defs: { 'a text': { type: 'string' } } }, 'a', 1],
    [tree, [1, [2]], [1, ['x']]],
    [z.array(z.number().refine((n) => n > 0)), [1], [0]],
    [z.string().refine(async (text) => text === 'a'), 'a', 'b'],
  ])('describes the value under `result` (%#)', async (outputSchema: any, good, bad) => {
    expect(await call(module({ outputSchema, execute: () => good }))).toEqual({ result: good });
    await expect(call(module({ outputSchema, execute: () => bad }))).rejects.toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
      message: expect.stringContaining('result'),
    });
  });

  it.each([
    { type: 'array', items: { $ref: '#/$defs/s' }, $defs: { s: { type: 'string', 'x-sensitive': true } } },
    z.array(z.string().meta({ 'x-sensitive': true })),
  ])('keeps its sensitive marks (%#)', async (outputSchema: any) => {
    const events = [];
    await new Executor({ onEvent: (event) => events.push(event) }).call(
      module({ outputSchema, execute: () => ['hunter2'] }),
      {},
    );
    expect(events.at(-1).output).toEqual({ result: ['***REDACTED***'] });
  });
});

it('normalises any return value to an object', () => {
  const record = { a: 1 };
  const instance = new (class Order {})();
  expect([null, undefined].map(normalizeResult)).toEqual([{}, {}]);
  expect(normalizeResult(record)).toBe(record);
  expect(normalizeResult(instance)).toBe(instance);
  for (const result of [0, '', false, [1], new Date(0), new Map()])
    expect(normalizeResult(result)).toEqual({ result });
});

it('makes an id that a registry takes of any name', () => {
  expect(makeAutoId('Shop.2nd-Hand')).toBe('shop._2nd_hand');
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'aZ9._- é😀') }), (name) => {
      const registry = new Registry();
      module({ id: makeAutoId(name), registry, execute() {} });
      expect(registry.has(makeAutoId(makeAutoId(name)))).toBe(true);
    }),
    { seed: 1 },
  );
});

it('lets a JSON Schema stand among TypeBox types, and loses no keyword', async () => {
  const json = { type: 'string', enum: ['a'] };
  expect(jsonSchemaToTypeBox(json)).toStrictEqual(Type.Unsafe(json));
  const inputSchema = Type.Object({
    a: jsonSchemaToTypeBox(json),
    b: Type.Optional(jsonSchemaToTypeBox(false)),
  });
  const made = module({ inputSchema, execute: (input) => input });
  expect(await call(made, { a: 'a' })).toEqual({ a: 'a' });
  for (const input of [{ a: 'z' }, { a: 'a', b: 1 }]) {
    await expect(call(made, input)).rejects.toMatchObject({ code: 'SCHEMA_VALIDATION_ERROR' });
  }
});
