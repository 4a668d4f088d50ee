import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { CancelledError, Context } from '@beddel/core-executor';
import { describe, expect, it, vi } from 'vitest';
import { failure, never, setUp, sleep, throwing } from '../../test/set-up.ts';

describe('a context', () => {
  it('starts with a random trace id and no chain', async () => {
    const root = Context.create();
    expect(root.traceId).toMatch(/^[\da-f]{8}-[\da-f]{4}-4/);
    expect([
      root.callChain,
      root.callerId,
      root.identity,
      root.data,
      root.aborted,
      root.signal.aborted,
    ]).toEqual([[], null, null, {}, false, false]);
    expect([root.child('a').child('b').callChain, root.child('a').branch().child('b').callerId]).toEqual([
      ['a', 'b'],
      'a',
    ]);
    expect((await failure(root.call('a'))).message).toContain('executor.call');
  });

  it('cancels every pending call under its signal, and no hook can recover that', async () => {
    const controller = new AbortController();
    const heard: unknown[] = [];
    const inner = (_input, context) => {
      context.signal.addEventListener('abort', () => heard.push('signal'));
      context.onAbort(throwing(new Error('harmless')));
      context.onAbort((reason) => heard.push(reason.code));
      context.onAbort(() => heard.push('removed'))();
      return never();
    };
    const onError = vi.fn(() => 'recovered');
    const { executor, ends, logs } = setUp(
      { outer: (_input, context) => context.call('inner'), inner },
      { middlewares: [{ onError }] },
    );
    const call = executor.call('outer', {}, Context.create({ signal: controller.signal }));
    controller.abort('user left');
    const error = await failure(call);
    expect(error).toBeInstanceOf(CancelledError);
    expect([error.cause, heard, logs.length]).toEqual(['user left', ['signal', 'CANCELLED'], 1]);
    expect(ends().map(({ moduleId }) => moduleId)).toEqual(['inner', 'outer']);
    expect(onError).toHaveBeenCalledTimes(2);
  });

  it('runs nothing once it is cancelled', async () => {
    const execute = vi.fn();
    const context = Context.create({ signal: AbortSignal.abort() });
    expect((await failure(setUp({ execute }).executor.call('execute', {}, context))).code).toBe('CANCELLED');
    expect(execute).not.toHaveBeenCalled();
    const listener = vi.fn();
    context.onAbort(listener);
    expect(listener).toHaveBeenCalledOnce();
  });

  it('notices a cancellation from within the module itself', async () => {
    const controller = new AbortController();
    const { executor } = setUp({ a: () => (controller.abort() as any) ?? never() });
    expect((await failure(executor.call('a', {}, Context.create({ signal: controller.signal })))).code).toBe(
      'CANCELLED',
    );
  });

  it('still cancels a call that outlives its caller', async () => {
    const controller = new AbortController();
    const { executor } = setUp({
      outer: async (_input, context) => ({ left: failure(context.call('inner')) }),
      inner: never,
    });
    const { left } = await executor.call('outer', {}, Context.create({ signal: controller.signal }));
    controller.abort();
    expect(await left).toBeInstanceOf(CancelledError);
  });

  it('aborts a branch apart from its siblings, and with its parent', async () => {
    const controller = new AbortController();
    const root = Context.create({ signal: controller.signal });
    const { executor } = setUp({ never });
    const [left, right] = [root.branch(), root.branch()];
    const signals = [left.signal, right.signal];
    const calls = [left, right].map((branch) => failure(executor.call('never', {}, branch)));
    const reason = new Error('a sibling failed');
    left.abort(reason);
    expect(await calls[0]).toBe(reason);
    expect([root.aborted, right.aborted, ...signals.map(({ aborted }) => aborted)]).toEqual([
      false,
      false,
      true,
      false,
    ]);
    controller.abort();
    expect([(await calls[1]).code, signals[1]!.aborted]).toEqual(['CANCELLED', true]);
  });

  it('aborts those that still listen in the order in which they began to, whichever have left', () => {
    const parent = Context.create().branch();
    const heard: number[] = [];
    const listen = (at: number) => parent.branch().onAbort(() => heard.push(at));
    const stops = [0, 1, 2, 3, 4, 5].map(listen);
    for (const at of [0, 3, 5, 2]) stops[at]();
    listen(6);
    parent.abort(new CancelledError());
    expect(heard).toEqual([1, 4, 6]);
  });

  it('leaves no input for a log of its signal to show', async () => {
    const { signal } = new AbortController();
    const { executor } = setUp({ a: async () => ({}) });
    const call = executor.call('a', { _secret_pin: 'hunter2' }, Context.create({ signal }));
    expect(inspect(signal, { depth: null, customInspect: false, showHidden: true })).not.toContain('hunter2');
    await call;
  });

  it('is cancelled by a signal that takes no new property', async () => {
    const controller = new AbortController();
    const signal = Object.seal(controller.signal);
    const call = setUp({ never }).executor.call('never', {}, Context.create({ signal }));
    controller.abort();
    expect((await failure(call)).code).toBe('CANCELLED');
  });

  it('puts one listener on a shared signal, and none when all calls have ended', async () => {
    const { signal } = new AbortController();
    const execute = async (_input, context) => context.onAbort(() => {}) && context.signal.aborted;
    const { executor } = setUp({ execute }, { onEvent: undefined });
    const calls = Array.from({ length: 2000 }, () =>
      executor.call('execute', {}, Context.create({ signal })),
    );
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    await Promise.all(calls);
    expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  });

  it('lets go of outputs and branches while their parent runs on', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const useBranch = async (context) => {
      const branch = context.branch();
      return [new WeakRef(branch), new WeakRef(await branch.call('leaf'))];
    };
    const parent = async (_input, context) => {
      const references = await useBranch(context);
      await sleep(0);
      collect();
      return references.map((reference) => reference.deref());
    };
    const { executor } = setUp({ parent, leaf: async () => ({}) });
    expect(
      await executor.call('parent', {}, Context.create({ signal: new AbortController().signal })),
    ).toEqual([undefined, undefined]);
  });
});
