import { type StepType, UNKNOWN } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { customer, durableProject } from '../../test/durable-project.ts';
import { agent, call, say, step, template } from '../../test/project.ts';
import { changed, metered, movableClock } from '../../test/stores.ts';

const ask = step('ask', 'approval', { message: 'Go on?' });
const nap = step('nap', 'sleep', { for: '1m' });
const loop = (max: number, steps: object[], config = {}) => step('rounds', 'loop', { max, steps, ...config });
const count = template('count', { n: '${{ has(stepResult.count) ? stepResult.count.n + 1 : 1 }}' });

/** Runs `main` to its end: approves all that it asks, the newest first, and lets its sleeps pass. */
async function finish(agents: Record<string, object>, options: any = {}, input = {}) {
  const { meanwhile, ...settings } = options;
  const meter = metered();
  const { app, logs } = durableProject(agents, { store: meter.store, ...settings });
  const pass = movableClock();
  for (let wakes = 0; ; wakes++) {
    try {
      const result = await app.run('main', input, { runId: 'r', identity: customer });
      return { ...meter, app, logs, result: result as any };
    } catch (error: any) {
      if (error.code !== 'RUN_WAITING') throw error;
    }
    await meanwhile?.(wakes);
    pass(61_000);
    const [approval] = await app.approvals.list({ identity: customer });
    if (approval) await app.approvals.decide(approval.id, { approved: true }, { identity: customer });
  }
}

function stubEnv(name: string, value: string) {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv(name, value);
}

describe('a run that wakes often', () => {
  const counting = (steps: object[], config = {}) => ({
    workflow: [loop(200, [count, ...steps], config)],
    return: { n: '$stepResult.count.n' },
  });
  const sub = step('sub', 'call-agent', { agentId: 'sub' });
  const each = step('each', 'foreach', { items: [1, 2], steps: [call('pay', 'pay', {})] });

  it.each<[string, Record<string, object>]>([
    ['sleeps', { main: counting([nap]) }],
    ['asks', { main: counting([ask]) }],
    ['asks to make a call', { main: counting([call('refund', 'refund', {})]) }],
    ['streams', { main: counting([step('say', 'say', { text: 'Still here.' }), nap]) }],
    ['reads a variable in `until`', { main: counting([nap], { until: '${{ env.STOP == "yes" }}' }) }],
    ['gives a call a variable', { main: counting([call('use', 'use', { key: '$env.STOP' }), nap]) }],
    ['has items', { main: counting([each, nap]) }],
    ['waits in a sub-agent', { main: counting([sub]), sub: agent(each, nap) }],
    ['is in a sub-agent', { main: agent(sub), sub: counting([nap]) }],
  ])('reads no more at its 200th wake than at its 20th, if each round %s', async (_, agents) => {
    stubEnv('STOP', 'no');
    const heard: string[] = [];
    const { result, reads, logs } = await finish(
      agents,
      {
        env: ['STOP'],
        modules: { pay: () => ({}), use: () => ({}), refund: { approval: {}, execute: () => ({}) } },
        onApproval: ({ id }: any) => heard.push(id),
      },
      { note: 'given again each time' },
    );
    expect([result, reads.length, logs]).toEqual([{ n: 200 }, 200, []]);
    expect(Math.max(...reads.slice(180))).toBeLessThan(1.1 * Math.max(...reads.slice(0, 20)));
    expect(new Set(heard).size).toBe(heard.length);
  });

  it('leaves out a batch, a failed one and a sub-agent that ended before it began to wait', async () => {
    const batch = loop(300, [call('pay', 'pay', {})]);
    const failed = loop(300, [call('paid', 'pay', {})]);
    Object.assign(failed, { id: 'failed', assert: { that: false }, onError: 'continue' });
    const { reads } = await finish(
      { main: agent({ ...batch, id: 'batch' }, failed, sub, loop(5, [nap])), sub: agent(batch) },
      { modules: { pay: () => ({}) } },
    );
    expect(reads.at(-1)).toBeLessThan(reads[0]! / 20);
  });

  it('keeps the outcomes of an `until` that reads a variable', async () => {
    stubEnv('STOP', 'no');
    const workflow = [
      loop(20, [count, nap], { until: '${{ env.STOP == "yes" }}' }),
      { ...loop(9, [{ ...nap, id: 'rest' }]), id: 'after' },
    ];
    const { result } = await finish(
      { main: { workflow, return: { n: '$stepResult.count.n' } } },
      { env: ['STOP'], meanwhile: (wakes: number) => vi.stubEnv('STOP', wakes === 9 ? 'yes' : 'no') },
    );
    expect(result).toEqual({ n: 10 });
  });

  it('keeps its whole journal', async () => {
    const { app } = await finish({ main: agent(loop(30, [nap])) });
    expect(await app.runs.records('r')).toHaveLength(30);
  });

  it.each([1, 4])(
    'gives the results and failures of its items in order, %i at a time',
    async (concurrency) => {
      const paid: number[] = [];
      const pay = ({ n }: any) =>
        n % 5 === 0 ? Promise.reject(new Error('no')) : { n, at: new Date(n), i: paid.push(n) && 0 };
      const items = Array.from({ length: 20 }, (_, at) => at);
      const steps = [ask, call('pay', 'pay', { n: '$item' })];
      const progress: any[] = [];
      const { result, checkpoints } = await finish(
        { main: agent(step('each', 'foreach', { items, concurrency, onError: 'collect', steps })) },
        { modules: { pay }, onEvent: (event: any) => event.type === 'step.progress' && progress.push(event) },
      );
      const good = items.filter((n) => n % 5 !== 0);
      expect(result.results).toEqual(good.map((n) => ({ n, at: new Date(n), i: 0 })));
      expect(result.errors.map(({ index }: any) => index)).toEqual([0, 5, 10, 15]);
      expect(paid.toSorted((a, b) => a - b)).toEqual(good);
      expect(progress.at(-1)).toMatchObject({ done: 20, failed: 4, total: 20 });
      expect(checkpoints.at(-1)).toContain('"progress"');
    },
  );

  it('tells a skipped step of the round before from one that gave null', async () => {
    const seen: unknown[] = [];
    const look = call('look', 'look', { ran: '${{ has(stepResult.odd) }}' });
    const odd = template('odd', { n: 1 }, { if: '${{ stepResult.count.n % 2 == 1 }}' });
    await finish(
      { main: agent(loop(8, [count, nap, look, odd])) },
      { modules: { look: ({ ran }: any) => ({ n: seen.push(ran) }) } },
    );
    expect(seen).toEqual([false, true, false, true, false, true, false, true]);
  });

  it('is not retried if a round that is no longer replayed has streamed', async () => {
    const first = step('say', 'say', { text: 'Once.' }, { if: '${{ stepResult.count.n == 1 }}' });
    const checked = { ...nap, assert: { that: '${{ stepResult.count.n < 8 }}' } };
    const main = agent({ ...loop(9, [count, first, checked]), retry: { attempts: 2, backoff: 0 } });
    const retries: unknown[] = [];
    const onEvent = (event: any) => event.type === 'step.retry' && retries.push(event);
    await expect(finish({ main }, { onEvent })).rejects.toMatchObject({ code: 'ASSERTION_FAILED' });
    expect(retries).toEqual([]);
  });

  it('gives a value that it sealed in an earlier round the same placeholder', async () => {
    const card = { type: 'object', properties: { card: { type: 'string', 'x-sensitive': true } } };
    const charged: string[] = [];
    const { store } = await finish(
      { main: agent(loop(8, [call('get', 'get', {}), ask, call('charge', 'charge', '$stepResult.get')])) },
      {
        modules: {
          get: { outputSchema: card, execute: () => ({ card: '4111' }) },
          charge: { inputSchema: card, execute: (input: any) => ({ n: charged.push(input.card) }) },
        },
      },
    );
    expect(charged).toEqual(Array(8).fill('4111'));
    expect((await store.tickets('r')).filter(({ body }) => body.includes('"sealed"'))).toHaveLength(1);
  });

  const items = Array.from({ length: 12 }, (_, at) => at);
  const rotating = (steps: object[], to: string) =>
    finish(
      { main: agent(step('each', 'foreach', { items, concurrency: 1, steps: [nap, ...steps] })) },
      {
        env: ['KEY'],
        modules: { echo: (input: any) => input, use: () => ({}) },
        meanwhile: (wakes: number) => wakes === 11 && vi.stubEnv('KEY', to),
      },
    );

  it.each([
    ['a short variable', 'k#1', 'k#2', 'GET $stepResult.echo.url', 'GET /?key=k#2'],
    ['part of a long one', 'sk_live_k#1', 'sk_live_k#2', '${{ stepResult.echo.url.split("_")[2] }}', 'k#2'],
  ])('keeps %s out of its checkpoints, and reads it again', async (_, before, after, text, value) => {
    stubEnv('KEY', before);
    const steps = [call('echo', 'echo', { url: '/?key=$env.KEY' }), template('line', text)];
    const { result, checkpoints } = await rotating(steps, after);
    expect(checkpoints.join()).not.toContain('k#');
    expect(result.results).toEqual(items.map(() => ({ value })));
  });

  it("leaves a text alone that has a variable's value by chance", async () => {
    stubEnv('KEY', 'production');
    const steps = [call('use', 'use', { key: '$env.KEY' }), template('line', 'Start production of $item')];
    const { result } = await rotating(steps, 'staging-1');
    expect(result.results).toEqual(items.map((item) => ({ value: `Start production of ${item}` })));
  });

  it('replays the rounds whose results a store would change', async () => {
    class Total {
      sum = 0;
      add = () => Object.assign(new Total(), { sum: this.sum + 1 });
    }
    const total: StepType<any, any> = {
      type: 'total',
      configSchema: { type: 'object', properties: { before: {} } },
      check: (site) => ({ result: UNKNOWN, before: site.value(['before']) }),
      compile:
        ({ before }) =>
        (frame) =>
          (before.resolve(frame) ?? new Total()).add(),
    };
    const main = {
      workflow: [loop(9, [step('total', 'total', { before: '$stepResult.total' }), nap])],
      return: { sum: '$stepResult.total.sum' },
    };
    expect((await finish({ main }, { steps: [say, total] })).result).toEqual({ sum: 9 });
  });

  it('goes on when its results double in size with each round', async () => {
    const twice = template('twice', { left: '$stepResult.twice', right: '$stepResult.twice' });
    const main = { workflow: [loop(45, [count, twice, nap])], return: { n: '$stepResult.count.n' } };
    const { result, logs } = await finish({ main });
    expect([result, logs]).toEqual([{ n: 45 }, []]);
  });
});

describe('a store', () => {
  const main = { workflow: [loop(9, [count, nap])], return: { n: '$stepResult.count.n' } };

  it('need keep no checkpoints', async () => {
    expect(
      (await finish({ main }, { store: changed(memoryStore(), { checkpoint: undefined }) })).result,
    ).toEqual({ n: 9 });
  });

  it('may have a checkpoint of a format that this version does not know', async () => {
    const store = changed(memoryStore(), { checkpoint: () => '[{"format":21,"length":7}]' });
    expect((await finish({ main }, { store })).result).toEqual({ n: 9 });
  });
});
