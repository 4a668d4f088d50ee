import { ACL, Context } from '@beddel/core-executor';
import { describe, expect, it, vi } from 'vitest';
import { failure, setUp, throwing } from '../../test/set-up.ts';

const outer = (input, context) => context.call('inner', input);

describe('events', () => {
  it('form a tree of starts and ends', async () => {
    const { executor, events } = setUp({ outer, inner: async () => ({ ok: true }) });
    await executor.call('outer', { n: 1 }, Context.create({ traceId: 't' }), { path: 'step' });
    const parentId = events[0]!.callId;
    expect(events).toMatchObject([
      {
        type: 'call.start',
        traceId: 't',
        moduleId: 'outer',
        callerId: null,
        parentId: undefined,
        path: 'step',
        input: { n: 1 },
      },
      { type: 'call.start', traceId: 't', moduleId: 'inner', callerId: 'outer', parentId, path: undefined },
      { type: 'call.end', callId: events[1]!.callId, outcome: 'ok', output: { ok: true } },
      {
        type: 'call.end',
        callId: parentId,
        outcome: 'ok',
        duration: expect.closeTo(events[3]!.time - events[0]!.time, 2),
      },
    ]);
    expect(events[1]!.callId).not.toBe(parentId);
  });

  it('name the rule that denied a call', async () => {
    const acl = new ACL([
      { callers: ['@external'], targets: ['outer'], effect: 'allow' },
      { callers: ['outer'], targets: ['inner'], effect: 'deny', description: 'Keep out' },
    ]);
    const { executor, ends } = setUp({ outer, inner: () => ({}) }, { acl });
    await failure(executor.call('outer'));
    await failure(executor.call('inner'));
    expect(ends().map(({ outcome, error, rule }) => [outcome, error?.code, rule])).toEqual([
      ['denied', 'ACL_DENIED', { index: 1, description: 'Keep out' }],
      ['error', 'ACL_DENIED', undefined],
      ['denied', 'ACL_DENIED', { index: undefined }],
    ]);
  });

  it('report any thrown value, and hide the input of an unknown module', async () => {
    const { executor, events } = setUp({ a: throwing('text'), b: throwing(Object.create(null)) });
    for (const id of ['a', 'b', 'nope']) await failure(executor.call(id, { password: 'hunter2' }));
    expect(events).toMatchObject([
      {},
      { error: { code: 'INTERNAL_ERROR', message: 'text' } },
      {},
      { outcome: 'error' },
      { input: '***REDACTED***' },
      { error: { code: 'MODULE_NOT_FOUND' } },
    ]);
  });

  it('survive an output that cannot be read, and a logger that throws', async () => {
    const output = { proxy: new Proxy({}, { ownKeys: throwing(new Error('x')) }) };
    const logger = { warn() {}, error: throwing(new Error('x')) };
    const { executor, ends } = setUp({ a: async () => output }, { logger });
    const context = Context.create({ onEvent: throwing(new Error('x')) });
    expect((await executor.call('a', {}, context)) === output).toBe(true);
    expect(ends()[0]!.output).toEqual({ proxy: '[Unreadable]' });
  });

  it("reach a context's listener for its own calls, and a subscriber until it leaves", async () => {
    const [own, subscriber] = [vi.fn(), vi.fn()];
    const { executor } = setUp({ outer, inner: () => ({}) });
    await executor.call('outer', {}, Context.create({ onEvent: own }));
    const leave = executor.subscribe(subscriber);
    await executor.call('inner');
    leave();
    await executor.call('inner');
    expect([own.mock.calls.length, subscriber.mock.calls.length]).toEqual([4, 2]);
  });

  it.each([
    throwing(new Error('x')),
    () => Promise.reject(new Error('x')),
    (event) => {
      event.input?.list.pop();
      event.output?.list.pop();
      throw new Error('x');
    },
  ])('leave a call unharmed by a faulty listener', async (onEvent) => {
    const { executor, logs } = setUp({ echo: (input) => input }, { onEvent });
    expect(await executor.call('echo', { list: [1] })).toEqual({ list: [1] });
    expect(logs).toHaveLength(2);
  });
});
