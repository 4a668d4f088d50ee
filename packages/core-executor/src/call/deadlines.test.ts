import { Context, ModuleTimeoutError } from '@beddel/core-executor';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { failure, never, setUp, sleep } from '../../test/set-up.ts';

/** Runs the fake clock until the call has settled, and gives its result with the time that it took. */
async function timed(call: Promise<unknown>) {
  const start = performance.now();
  const outcome = call.catch((error) => error.code).then((result) => [result, performance.now() - start]);
  await vi.runAllTimersAsync();
  return outcome;
}

describe('deadlines', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  it('are 30 s for a module and 60 s in all by default', async () => {
    const { executor } = setUp({ a: never, patient: { timeout: 90_000, execute: never } });
    expect(await timed(executor.call('a'))).toEqual(['MODULE_TIMEOUT', 30_000]);
    expect(await timed(executor.call('patient'))).toEqual(['MODULE_TIMEOUT', 60_000]);
  });

  it('abort the signal, and refuse the calls that a late module goes on to make', async () => {
    const effect = vi.fn();
    const seen: any = {};
    const execute = async (_input, context) => {
      const { signal } = context;
      await sleep(80);
      Object.assign(seen, { reason: signal.reason, later: await failure(context.call('effect')) });
      throw new Error('too late to matter');
    };
    const { executor } = setUp({ slow: { timeout: 20, execute }, effect });
    expect(await timed(executor.call('slow'))).toEqual(['MODULE_TIMEOUT', 20]);
    expect(seen.reason).toBeInstanceOf(ModuleTimeoutError);
    expect(seen.later).toBe(seen.reason);
    expect(effect).not.toHaveBeenCalled();
  });

  it('bound nested calls together, and leave the root context usable', async () => {
    const then = (next?: string) => (_input, context) =>
      sleep(30).then(() => (next ? context.call(next) : 'done'));
    const { executor } = setUp(
      { a: then('b'), b: then('c'), c: then() },
      { settings: { global_timeout: 50 } },
    );
    const root = Context.create();
    expect(await timed(executor.call('a', {}, root))).toEqual(['MODULE_TIMEOUT', 50]);
    expect(await timed(executor.call('c', {}, root))).toEqual(['done', 30]);
  });

  it.each(['before', 'after', 'onError'])('end a call whose %s hook hangs', async (hook) => {
    const execute = () => (hook === 'onError' ? Promise.reject(new Error('x')) : {});
    const { executor } = setUp(
      { execute },
      { middlewares: [{ [hook]: never }], settings: { global_timeout: 50 } },
    );
    expect(await timed(executor.call('execute'))).toEqual(['MODULE_TIMEOUT', 50]);
  });

  it('start no module or gate after a slow hook or policy', async () => {
    const execute = vi.fn();
    const { executor } = setUp({
      a: { timeout: 20, approval: { when: () => sleep(30).then(() => true) }, execute },
    });
    expect(await timed(executor.call('a', {}, null, { gate: execute }))).toEqual(['MODULE_TIMEOUT', 20]);
    executor.useBefore(() => sleep(30));
    expect(await timed(executor.call('a', {}, null, { gate: execute }))).toEqual(['MODULE_TIMEOUT', 20]);
    expect(execute).not.toHaveBeenCalled();
  });

  it('give onError as long again to recover from a timeout', async () => {
    const run = (onError) =>
      timed(setUp({ a: { timeout: 20, execute: never } }, { middlewares: [{ onError }] }).executor.call('a'));
    expect(await run(() => sleep(5).then(() => 'cached'))).toEqual(['cached', 25]);
    expect(await run(never)).toEqual(['MODULE_TIMEOUT', 40]);
  });

  it('honour a timeout that is too long for one timer', async () => {
    const { executor } = setUp(
      { a: never },
      { settings: { default_timeout: 2 ** 31, global_timeout: Infinity } },
    );
    expect(await timed(executor.call('a'))).toEqual(['MODULE_TIMEOUT', 2 ** 31]);
  });

  it('are switched off by 0, with one warning each', async () => {
    const slow = () => sleep(1e6).then(() => 'done');
    const { executor, logs } = setUp(
      { a: { timeout: 0, execute: slow } },
      { settings: { global_timeout: 0 } },
    );
    for (const _round of [1, 2]) expect(await timed(executor.call('a'))).toEqual(['done', 1e6]);
    expect(logs).toEqual([[expect.stringContaining('global_timeout')], [expect.stringContaining('`a`')]]);
  });

  it('start afresh for each call that a long-running module makes', async () => {
    const execute = async (_input, context) => {
      for (let step = 0; step < 4; step++) await context.call('step');
      return context.call('stuck');
    };
    const { executor, logs } = setUp({
      job: { longRunning: true, timeout: Infinity, execute },
      step: () => sleep(25_000),
      stuck: never,
    });
    expect(await timed(executor.call('job'))).toEqual(['MODULE_TIMEOUT', 130_000]);
    expect(logs).toEqual([]);
  });

  it("take a call's own timeout over the module's and the global one", async () => {
    const { executor } = setUp({ a: { timeout: 10, execute: never } });
    expect(await timed(executor.call('a', {}, null, { timeout: 90_000 }))).toEqual([
      'MODULE_TIMEOUT',
      90_000,
    ]);
    expect(await timed(executor.call('a', {}, null, { timeout: -1 }))).toEqual(['GENERAL_INVALID_INPUT', 0]);
  });

  it('end each of many calls at its own time', async () => {
    const time = fc.integer({ min: 1, max: 50 });
    const plans = fc.array(fc.record({ delay: time, ms: time, timeout: time }), {
      maxLength: 60,
      size: 'max',
    });
    const property = fc.asyncProperty(plans, async (calls) => {
      const { executor } = setUp({ wait: ({ ms }) => sleep(ms) });
      const ends = calls.map(async ({ delay, ms, timeout }) => {
        await sleep(delay);
        const start = performance.now();
        await executor.call('wait', { ms }, null, { timeout }).catch(() => {});
        return performance.now() - start;
      });
      await vi.runAllTimersAsync();
      expect(await Promise.all(ends)).toEqual(calls.map(({ ms, timeout }) => Math.min(ms, timeout)));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('on the real clock', () => {
  const spin = (ms: number) => {
    for (const end = performance.now() + ms; performance.now() < end; );
  };

  it('fails synchronous code that overran once it returns, and refuses its calls meanwhile', async () => {
    const effect = vi.fn();
    const execute = (_input, context) => {
      spin(30);
      context.call('effect').catch(() => {});
      return {};
    };
    const { executor, ends } = setUp({
      a: { timeout: 5, execute: () => spin(30) },
      b: { timeout: 5, execute },
      effect,
    });
    for (const id of ['a', 'b']) expect((await failure(executor.call(id))).code).toBe('MODULE_TIMEOUT');
    expect([effect.mock.calls.length, ends().length]).toEqual([0, 3]);
  });

  it('lets a loop that never yields see its deadline', async () => {
    const execute = (_input, context) => {
      for (;;) context.throwIfAborted();
    };
    expect((await failure(setUp({ a: { timeout: 5, execute } }).executor.call('a'))).code).toBe(
      'MODULE_TIMEOUT',
    );
  });

  it('keeps the process alive only while a call is pending', async () => {
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
    const nextTurn = () => new Promise(setImmediate);
    const { executor } = setUp({ slow: () => nextTurn().then(nextTurn), quick: async () => ({}) });
    const idle = timers();
    for (const moduleId of ['slow', 'quick', 'slow', 'quick', 'quick', 'slow']) {
      const call = executor.call(moduleId);
      if (moduleId === 'slow') {
        await nextTurn();
        expect(timers()).toBe(idle + 1);
      }
      await call;
      expect(timers()).toBe(idle);
    }
    await executor.call('quick');
    await nextTurn();
    expect(timers()).toBe(idle);
  });
});
