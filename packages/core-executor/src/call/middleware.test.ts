import {
  ACL,
  ApprovalDeniedError,
  Middleware,
  MiddlewareChainError,
  PublicError,
  Suspension,
} from '@beddel/core-executor';
import { approvalOf } from '@beddel/core-executor/internal';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { failure, object, setUp, throwing } from '../../test/set-up.ts';

const count = object({ n: { type: 'number' } });
const echo = { inputSchema: count, outputSchema: count, execute: (input) => input };
const broken = { ...echo, execute: throwing(new Error('boom')) };
const rescue = { onError: () => ({ n: 0 }) };

class Recorder extends Middleware {
  name: string;
  seen: string[];
  constructor(name: string, seen: string[]) {
    super();
    this.name = name;
    this.seen = seen;
  }
  override before() {
    this.seen.push(`before ${this.name}`);
  }
  override async after() {
    this.seen.push(`after ${this.name}`);
  }
  override onError() {
    this.seen.push(`error ${this.name}`);
  }
}

describe('middleware', () => {
  it('nests like an onion, and changes nothing by returning nothing', async () => {
    const seen: string[] = [];
    const { executor } = setUp(
      { echo, broken },
      { middlewares: [new Recorder('a', seen), new Recorder('b', seen)] },
    );
    expect(await executor.call('echo', { n: 1 })).toEqual({ n: 1 });
    expect(seen.splice(0)).toEqual(['before a', 'before b', 'after b', 'after a']);
    expect((await failure(executor.call('broken', { n: 1 }))).message).toBe('boom');
    expect(seen).toEqual(['before a', 'before b', 'error b', 'error a']);
  });

  it('replaces input and output, until it is removed', async () => {
    const add = async (_id, { n }) => ({ n: n + 1 });
    const multiply = (_id, input, output) => ({ n: output.n * 10 + input.n });
    const { executor } = setUp({ echo });
    expect(await executor.useBefore(add).useAfter(multiply).call('echo', { n: 1 })).toEqual({ n: 22 });
    const started = executor.call('echo', { n: 1 });
    expect([executor.remove(add), executor.remove(multiply), executor.remove(add)]).toEqual([
      true,
      true,
      false,
    ]);
    expect([await started, await executor.call('echo', { n: 1 })]).toEqual([{ n: 22 }, { n: 1 }]);
  });

  it.each([
    ['before', 'echo'],
    ['after', 'echo'],
    ['onError', 'broken'],
  ])('validates what %s returns', async (hook, id) => {
    const { executor } = setUp({ echo, broken }, { middlewares: [{ [hook]: () => ({ n: 'x' }) }] });
    expect((await failure(executor.call(id, { n: 1 }))).code).toBe('SCHEMA_VALIDATION_ERROR');
  });

  it('never applies a transform twice', async () => {
    const cents = z.object({ n: z.number().transform((n) => n * 100) });
    const { executor } = setUp({ a: { inputSchema: cents, outputSchema: cents, execute: (input) => input } });
    executor.useBefore((_id, input) => ({ ...input })).useAfter((_id, _input, output) => ({ ...output }));
    expect(await executor.call('a', { n: 1 })).toEqual({ n: 10_000 });
  });

  it('stops at a before hook that rejects, and tells only the middlewares that were reached', async () => {
    const seen: string[] = [];
    const original = new Error('no');
    const execute = vi.fn();
    const failing = { before: () => Promise.reject(original), onError: vi.fn() };
    const middlewares = [new Recorder('a', seen), failing, new Recorder('c', seen)];
    const error = await failure(setUp({ execute }, { middlewares }).executor.call('execute'));
    expect(error).toBeInstanceOf(MiddlewareChainError);
    expect([error.original, error.executedMiddlewares]).toEqual([original, middlewares.slice(0, 2)]);
    expect(failing.onError.mock.calls[0]![2]).toBe(original);
    expect([seen, execute.mock.calls]).toEqual([['before a', 'error a'], []]);
  });

  it('lets a deliberate refusal from a before hook through as it is', async () => {
    const refusal = new PublicError('Slow down');
    expect(await failure(setUp({ echo }).executor.useBefore(throwing(refusal)).call('echo', { n: 1 }))).toBe(
      refusal,
    );
  });

  it.each([
    { before: throwing(new Error('x')) },
    { after: throwing(new Error('x')) },
    { after: () => 'invalid' },
  ])('recovers from the failing hook %o', async (failing) => {
    const { executor } = setUp({ echo }, { middlewares: [rescue, failing] });
    expect(await executor.call('echo', { n: 1 })).toEqual({ n: 0 });
  });

  it('logs an onError hook that fails, and asks the next', async () => {
    const { executor, logs } = setUp(
      { broken },
      { middlewares: [rescue, { onError: () => Promise.reject(new Error('x')) }] },
    );
    expect(await executor.call('broken', { n: 1 })).toEqual({ n: 0 });
    expect(logs).toHaveLength(1);
  });

  it('cannot recover a denial or a missing approval, at any depth', async () => {
    const acl = new ACL([{ callers: ['*'], targets: ['secret'], effect: 'deny' }], 'allow');
    const via = ({ id }, context) => context.call(id, { n: 1 });
    const { executor } = setUp(
      { via, secret: echo, risky: { ...echo, approval: true } },
      { acl, middlewares: [rescue] },
    );
    for (const [id, code] of [
      ['secret', 'ACL_DENIED'],
      ['risky', 'APPROVAL_REQUIRED'],
    ] as const) {
      expect((await failure(executor.call(id, { n: 1 }))).code).toBe(code);
      expect((await failure(executor.call('via', { id }))).code).toBe(code);
    }
  });

  it('refuses what has no hook', () => {
    expect(() => setUp({}).executor.use((() => {}) as any)).toThrow('useBefore');
  });
});

describe('approval', () => {
  const policy = { when: async ({ n }) => n > 100, roles: ['manager'] };

  it.each([
    { approval: true },
    { approval: {} },
    { annotations: { requires_approval: true } },
    { annotations: { requiresApproval: true }, approval: { when: () => false } },
    { approval: { when() {} } },
  ])('fails closed for %o', async (fields) => {
    const execute = vi.fn();
    const { executor, ends } = setUp({ a: { ...fields, execute } as any });
    expect((await failure(executor.call('a'))).code).toBe('APPROVAL_REQUIRED');
    expect([execute.mock.calls, ends()[0]!.outcome]).toEqual([[], 'denied']);
  });

  it('is not asked of a module without a policy', () => {
    expect(approvalOf({ annotations: { requires_approval: false }, execute() {} })).toBeUndefined();
  });

  it('is decided on the input that the hooks left', async () => {
    const { executor } = setUp({ a: { ...echo, approval: policy } });
    expect(await executor.call('a', { n: 50 })).toEqual({ n: 50 });
    executor.useBefore((_id, { n }: any) => ({ n: n * 10 }));
    expect((await failure(executor.call('a', { n: 50 }))).code).toBe('APPROVAL_REQUIRED');
  });

  it('is left to a gate, which sees the input before it is parsed', async () => {
    const gate = vi.fn();
    const { executor } = setUp({
      a: { inputSchema: z.object({ n: z.coerce.number() }), approval: policy, execute: ({ n }) => n },
    });
    expect([
      await executor.call('a', { n: '500' }, null, { gate }),
      await executor.call('a', { n: 5 }, null, { gate }),
    ]).toEqual([500, 5]);
    expect(gate.mock.calls.map((call) => call.slice(0, 2))).toEqual([
      [{ n: '500' }, policy],
      [{ n: 5 }, undefined],
    ]);
  });

  it.each([new Error('store is down'), new ApprovalDeniedError('refused')])(
    'lets no hook recover %s from a gate or a policy',
    async (error) => {
      const { executor } = setUp(
        { echo, a: { ...echo, approval: { when: throwing(error) } } },
        { middlewares: [rescue] },
      );
      expect(await failure(executor.call('echo', { n: 1 }, null, { gate: throwing(error) }))).toBe(error);
      expect(await failure(executor.call('a', { n: 1 }))).toBe(error);
    },
  );

  it('waits without any hook hearing of it, and resumes without the before hooks', async () => {
    const seen: string[] = [];
    const wait = new Suspension();
    const { executor, ends } = setUp({ echo }, { middlewares: [new Recorder('a', seen)] });
    const agent = {
      moduleId: 'agent.a',
      longRunning: true,
      execute: (input, context) =>
        executor.call('echo', input, context, { gate: () => Promise.reject(wait) }),
    };
    expect(await failure(executor.call(agent, { n: 1 }))).toBe(wait);
    expect(ends().map(({ outcome, error }) => [outcome, error])).toEqual([
      ['waiting', undefined],
      ['waiting', undefined],
    ]);
    expect(seen.splice(0)).toEqual(['before a', 'before a']);
    await executor.call('echo', { n: 1 }, null, { resumed: true });
    expect(seen).toEqual(['after a']);
  });
});
