import { PublicError } from '@beddel/core-executor';
import { describe, expect, it, vi } from 'vitest';
import {
  agent,
  call,
  chunksOf,
  failureOf,
  project,
  step,
  template,
  textOf,
  untilAborted,
} from '../../test/project.ts';

describe('switch', () => {
  const cases = [
    { if: '${{ input.n > 10 }}', steps: [template('big', { size: 'big' }, { result: 'answer' })] },
    { if: '${{ input.n > 1 }}', steps: [template('mid', { size: 'mid' }, { result: 'answer' })] },
  ];
  const after = template('after', ['$stepResult.pick', '$stepResult.answer.size', '$stepResult.big.size']);

  it('takes the first case that holds', async () => {
    const { app } = project({ a: agent(step('pick', 'switch', { cases }), after) });
    expect((await app.run('a', { n: 11 })).value).toEqual([{ size: 'big' }, 'big', 'big']);
    expect((await app.run('a', { n: 2 })).value).toEqual([{ size: 'mid' }, 'mid', null]);
    expect((await app.run('a', { n: 0 })).value).toEqual([null, null, null]);
  });

  it('falls back to `default`, which streams like any step', async () => {
    const { app } = project({
      a: agent(step('pick', 'switch', { cases, default: [step('s', 'say', { text: 'none of them' })] })),
    });
    expect(textOf(await chunksOf(await app.respond('a', { n: 0 })))).toBe('none of them');
  });
});

describe('parallel', () => {
  it('runs its branches at once, and does not stream them', async () => {
    const both = Promise.withResolvers<void>();
    let arrived = 0;
    const meet = async (input: object) => {
      if (++arrived === 2) both.resolve();
      await both.promise;
      return input;
    };
    const steps = [
      call('x', 'meet', { n: 1 }),
      call('y', 'meet', { n: 2 }),
      step('z', 'say', { text: 'quiet' }),
      template('no', 1, { if: false }),
    ];
    const { app } = project(
      {
        a: agent(
          step('all', 'parallel', { steps }),
          template('t', { all: '$stepResult.all', y: '$stepResult.y.n' }),
        ),
      },
      { modules: { meet } },
    );
    expect(await (await app.respond('a', {})).json()).toEqual({
      all: { x: { n: 1 }, y: { n: 2 }, z: { text: 'quiet' }, no: null },
      y: 2,
    });
  });

  it('aborts the other branches when one fails, and throws that failure', async () => {
    const aborted = vi.fn();
    const modules = {
      slow: (_: unknown, context: unknown) => untilAborted(context, aborted),
      bad: () => Promise.reject(new PublicError('no')),
    };
    const { app } = project(
      { a: agent(step('all', 'parallel', { steps: [call('x', 'slow'), call('y', 'bad')] })) },
      { modules },
    );
    await expect(app.run('a')).rejects.toThrow('no');
    expect(aborted).toHaveBeenCalledOnce();
  });
});

describe('foreach', () => {
  const items = Array.from({ length: 200 }, (_, index) => index);
  const batch = (config: object) =>
    agent(
      step('each', 'foreach', {
        items: '$input.items',
        steps: [call('work', 'work', { n: '$item' })],
        ...config,
      }),
    );

  it('keeps item order, and no more than `concurrency` at once', async () => {
    let running = 0;
    let most = 0;
    const work = async ({ n }: any) => {
      most = Math.max(most, ++running);
      for (let turn = 0; turn < n % 5; turn++) await new Promise(setImmediate);
      running--;
      return { n };
    };
    const { app } = project({ a: batch({ concurrency: 3 }) }, { modules: { work } });
    expect(await app.run('a', { items })).toEqual({ results: items.map((n) => ({ n })), errors: [] });
    expect(most).toBe(3);
  });

  it('collects the one item that fails, and reports progress', async () => {
    const work = ({ n }: any) => (n === 17 ? Promise.reject(new Error('pg://user:pass@db')) : { n });
    const progress: unknown[] = [];
    const { app } = project({ a: batch({ onError: 'collect' }) }, { modules: { work } });
    const { results, errors } = await app.run(
      'a',
      { items },
      { onEvent: (event) => event.type === 'step.progress' && progress.push(event) },
    );
    expect(results).toEqual(items.filter((n) => n !== 17).map((n) => ({ n })));
    expect(errors).toEqual([
      { index: 17, code: 'INTERNAL_ERROR', message: 'Something went wrong on the server.' },
    ]);
    expect(progress.at(-1)).toMatchObject({ path: 'each', done: 200, failed: 1, total: 200 });
  });

  it('aborts running items on a failure, and starts none after it', async () => {
    const started: number[] = [];
    const aborted = vi.fn();
    const work = ({ n }: any, context: unknown) => {
      started.push(n);
      return n === 2 ? Promise.reject(new PublicError('bad item')) : untilAborted(context, aborted);
    };
    const { app } = project({ a: batch({}) }, { modules: { work } });
    await expect(app.run('a', { items })).rejects.toThrow('bad item');
    expect(started).toEqual([0, 1, 2, 3]);
    expect(aborted).toHaveBeenCalledTimes(3);
  });

  it('starts no item in the place of one that ended at once, if the one beside it failed at once', async () => {
    const work = vi.fn((input: object) => input);
    const steps = [call('w', 'work', { n: '${{ item.n + 1 }}' })];
    const { app } = project(
      { a: agent(step('all', 'foreach', { items: '$input.items', concurrency: 2, steps })) },
      { modules: { work } },
    );
    await failureOf(app.run('a', { items: [{ n: 0 }, { n: 'none' }, { n: 2 }] }));
    expect(work.mock.calls.map(([input]) => input)).toEqual([{ n: 1 }]);
  });

  it('gives each item of nested lists its own results', async () => {
    const inner = step('cells', 'foreach', {
      items: '$item',
      steps: [call('wait', 'wait'), template('cell', '$stepResult.row.value.$index=$item')],
    });
    const { app } = project(
      {
        a: agent(
          step('rows', 'foreach', {
            items: '$input.rows',
            steps: [
              template('row', '$index'),
              inner,
              template('out', '${{ stepResult.cells.results.map(r, r.value) }}'),
            ],
          }),
        ),
      },
      { modules: { wait: () => new Promise(setImmediate) } },
    );
    const { results } = await app.run('a', { rows: [['a', 'b'], [], ['c']] });
    expect(results.map((row: any) => row.value)).toEqual([['0.0=a', '0.1=b'], [], ['2.0=c']]);
  });

  it.each([
    ['fail', undefined],
    ['fail', () => {}],
    ['collect', undefined],
    ['collect', () => {}],
  ])(
    'gives the last result that each item has, with onError %s and the listener %s',
    async (onError, onEvent) => {
      const last = async ({ n }: any) => {
        if (n === 2) throw new Error('broken');
        return n === 1 ? undefined : { n };
      };
      const each = (items: number[], more: object) => {
        const steps = [call('first', 'echo', { was: '$item' }), call('last', 'last', { n: '$item' }, more)];
        return agent(step('all', 'foreach', { items, steps, onError }));
      };
      const { app } = project(
        {
          skips: each([0, 1, 3], { if: '${{ item > 0 }}' }),
          continues: each([1, 2, 3], { onError: 'continue' }),
        },
        { modules: { echo: async (input: object) => input, last }, onEvent },
      );
      expect((await app.run('skips', {})).results).toEqual([{ was: 0 }, null, { n: 3 }]);
      expect((await app.run('continues', {})).results).toEqual([null, { was: 2 }, { n: 3 }]);
    },
  );

  it('refuses what is not a list, or too long a one, before any item runs', async () => {
    const work = vi.fn();
    const { app } = project({ a: batch({}) }, { modules: { work }, limits: { items: 199 } });
    await expect(app.run('a', { items: 'abc' })).rejects.toThrow('`$input.items` must be a list, not text');
    await expect(app.run('a', { items })).rejects.toMatchObject({ code: 'TOO_MANY_ITEMS' });
    expect(work).not.toHaveBeenCalled();
  });
});

describe('loop', () => {
  const count = template('count', { n: '${{ has(stepResult.count) ? stepResult.count.n + 1 : 1 }}' });

  it('repeats until its condition holds, or `max` times', async () => {
    const { app } = project({
      a: agent(
        step('l', 'loop', { steps: [count], until: '${{ stepResult.count.n >= input.goal }}', max: 5 }),
      ),
    });
    expect(await app.run('a', { goal: 3 })).toEqual({ n: 3 });
    expect(await app.run('a', { goal: 9 })).toEqual({ n: 5 });
  });

  it('shows a round the one before, and nothing older', async () => {
    const seen: unknown[] = [];
    const steps = [
      call('look', 'look', { note: '$stepResult.note.value', branch: '$stepResult.branch.value' }),
      count,
      template('note', 'first', { if: '${{ stepResult.count.n == 1 }}' }),
      step('s', 'switch', {
        cases: [{ if: '${{ stepResult.count.n == 2 }}', steps: [template('branch', 'second')] }],
      }),
    ];
    const { app } = project(
      { a: agent(step('l', 'loop', { steps, max: 4 })) },
      { modules: { look: (input: any) => seen.push([input.note, input.branch]) } },
    );
    await app.run('a');
    expect(seen).toEqual([
      [null, null],
      ['first', null],
      [null, 'second'],
      [null, null],
    ]);
  });

  it('starts an inner loop afresh in each outer round', async () => {
    const { app } = project({
      a: agent(step('outer', 'loop', { max: 3, steps: [step('inner', 'loop', { max: 2, steps: [count] })] })),
    });
    expect(await app.run('a')).toEqual({ n: 2 });
  });

  it('lets a round replace a result from before the loop', async () => {
    const longer = template('longer', '$stepResult.draft.value!', { result: 'draft' });
    const { app } = project({
      a: agent(template('first', 'hi', { result: 'draft' }), step('l', 'loop', { max: 3, steps: [longer] })),
    });
    expect(await app.run('a')).toEqual({ value: 'hi!!!' });
  });

  it('can be stopped by a timeout although it never waits', async () => {
    const { app } = project({ a: agent(step('l', 'loop', { max: 1e12, steps: [count] }, { timeout: 20 })) });
    await expect(app.run('a')).rejects.toMatchObject({ code: 'MODULE_TIMEOUT' });
  });
});

it('stops every branch when the run is cancelled, whatever would swallow a failure', async () => {
  const controller = new AbortController();
  const aborted = vi.fn();
  const later = vi.fn();
  let started = 0;
  const slow = (_: unknown, context: unknown) => {
    if (++started === 3) setImmediate(() => controller.abort());
    return untilAborted(context, aborted);
  };
  const each = step('each', 'foreach', {
    items: [1, 2, 3],
    concurrency: 2,
    onError: 'collect',
    steps: [call('x', 'slow')],
  });
  const { app } = project(
    {
      a: agent(
        step(
          'all',
          'parallel',
          { steps: [each, call('y', 'slow', {}, { onError: 'continue' })] },
          { onError: 'continue' },
        ),
        call('z', 'later'),
      ),
    },
    { modules: { slow, later } },
  );
  expect((await failureOf(app.run('a', {}, { signal: controller.signal }))).code).toBe('CANCELLED');
  expect([started, aborted.mock.calls.length, later.mock.calls.length]).toEqual([3, 3, 0]);
});
