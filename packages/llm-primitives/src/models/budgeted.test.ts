import { createIdentity } from '@beddel/core-executor';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it, vi } from 'vitest';
import { llm, setUp } from '../../test/agents.ts';

const ask = (id: string, config = {}, more = {}) => ({
  id,
  type: 'llm',
  config: { model: 'm', prompt: 'Hi', ...config },
  ...more,
});
const turn = () => new Promise<void>((resolve) => setImmediate(resolve));
const slowModel = (usage: object) => scriptedModel(async () => (await turn()) ?? { text: 'ok', usage });
const ten = (config: object, more = {}) => ({
  id: 'each',
  type: 'foreach',
  config: {
    items: Array(10).fill(0),
    concurrency: 10,
    onError: 'collect',
    steps: [ask('ask', config, { onError: 'continue' })],
  },
  ...more,
});

describe('a budget', () => {
  const prices = { m: { input: 0, output: 10_000 } };
  it.each([{ modelCalls: 3 }, { tokens: 350 }, { usd: 3 }])(
    'of %o lets three of ten calls start, whatever would swallow the failure',
    async (budget) => {
      const model = slowModel({ inputTokens: 5, outputTokens: 100 });
      const { failure } = setUp(
        { budget, workflow: [ten({ maxOutputTokens: 100 }, { onError: 'continue' })] },
        { model, prices },
      );
      expect(await failure()).toMatchObject({
        code: 'BUDGET_EXCEEDED',
        details: { measure: Object.keys(budget)[0] },
      });
      expect(model.calls).toHaveLength(3);
    },
  );

  it('lets a call wait for others that turn out cheaper than they reserved', async () => {
    const model = slowModel({ inputTokens: 5, outputTokens: 5 });
    const { run } = setUp({ budget: { tokens: 350 }, workflow: [ten({ maxOutputTokens: 100 })] }, { model });
    expect((await run()).results).toHaveLength(10);
  });

  it('caps an answer at 4,096 tokens or what remains', async () => {
    const model = slowModel({ inputTokens: 0, outputTokens: 4000 });
    await setUp({ budget: { tokens: 5000 }, workflow: [ask('one'), ask('two')] }, { model }).run();
    const [first, second] = model.calls.map((call) => call.maxOutputTokens!);
    expect([first, second! > 980 && second! < 1000]).toEqual([4096, true]);
  });

  it('counts an aborted call at what it reserved, and says that this is an estimate', async () => {
    const events: any[] = [];
    const model = scriptedModel(() => new Promise(() => {}));
    const workflow = [
      ask('one', { maxOutputTokens: 100 }, { timeout: 10, onError: 'continue' }),
      ask('two', { maxOutputTokens: 100 }),
    ];
    const { failure } = setUp({ budget: { tokens: 150 }, workflow }, { model });
    expect((await failure({}, { onEvent: (event) => events.push(event) })).code).toBe('BUDGET_EXCEEDED');
    expect(events.filter(({ type }) => type === 'model.end')).toMatchObject([
      { usage: { outputTokens: 100, estimated: true } },
    ]);
  });

  it('does not charge tokens for a request that the provider turned down', async () => {
    const model = scriptedModel([{ error: { statusCode: 400 } }, { text: 'ok' }]);
    const workflow = [
      ask('one', { maxOutputTokens: 100 }, { onError: 'continue' }),
      ask('two', { maxOutputTokens: 100 }),
    ];
    expect((await setUp({ budget: { tokens: 150 }, workflow }, { model }).run()).text).toBe('ok');
  });

  it('is shared with sub-agents, which may have a smaller one, and goes on after a wait', async () => {
    const sub = (id: string) => ({ id, type: 'call-agent', config: { agentId: 'inner' } });
    const model = slowModel({ inputTokens: 1, outputTokens: 1 });
    const wait = { id: 'ok', type: 'approval', config: { message: 'More?' } };
    const { app, failure } = setUp(
      { budget: { modelCalls: 3 }, workflow: [sub('one'), wait, sub('two')] },
      {
        model,
        store: memoryStore(),
        scheduler: {},
        agents: { inner: { budget: { modelCalls: 2 }, workflow: [ask('a'), ask('b')] } },
      },
    );
    const { runId } = await failure();
    await app.approvals.decide((await app.approvals.list())[0]!.id, { approved: true });
    expect(await failure({}, { runId })).toMatchObject({
      code: 'BUDGET_EXCEEDED',
      details: { agentId: 'main' },
    });
    expect(model.calls).toHaveLength(3);
  });

  it('counts the rounds that a resumed run no longer replays', async () => {
    const model = slowModel({ inputTokens: 1, outputTokens: 1 });
    const steps = [ask('a'), { id: 'ok', type: 'approval', config: { message: 'More?' } }];
    const { app, failure } = setUp(
      { budget: { modelCalls: 12 }, workflow: [{ id: 'all', type: 'loop', config: { max: 20, steps } }] },
      { model, store: memoryStore(), scheduler: {} },
    );
    while ((await failure({}, { runId: 'r' })).code === 'RUN_WAITING')
      await app.approvals.decide((await app.approvals.list())[0]!.id, { approved: true });
    expect((await app.runs.get('r')).error).toMatchObject({ code: 'BUDGET_EXCEEDED' });
    expect(model.calls).toHaveLength(12);
  });

  it('in dollars is a load error while a model has no price', async () => {
    const agents = { inner: llm({ model: 'm', prompt: 'Hi' }) };
    const main = {
      budget: { usd: 1 },
      workflow: [{ id: 's', type: 'call-agent', config: { agentId: 'inner' } }],
    };
    expect(await setUp(main, { model: slowModel({}), agents }).app.check()).toMatchObject([
      { code: 'missing-price' },
    ]);
    expect(() => setUp(main, { prices: { m: { input: '1' } } })).toThrow('The price of `m`');
  });
});

describe('a rate', () => {
  it('spaces requests to a model, retries included, outside their deadlines', async () => {
    vi.useFakeTimers();
    try {
      const times: number[] = [];
      const model = scriptedModel((_, index) =>
        times.push(Date.now()) && index === 0 ? { error: { statusCode: 500 } } : { text: 'ok' },
      );
      const { run } = setUp(
        { workflow: [ten({ timeout: '5s' })] },
        { model, limits: { models: { m: { rpm: 6 } } } },
      );
      const running = run();
      await vi.advanceTimersByTimeAsync(120_000);
      expect((await running).results.map((result) => result?.text)).toEqual(Array(10).fill('ok'));
      expect(times.map((time) => time - times[0]!)).toEqual(
        Array.from({ length: 11 }, (_, index) => index * 10_000),
      );
    } finally {
      vi.useRealTimers();
    }
  });

  it('for a model that does not exist is a load error', async () => {
    const { app } = setUp(llm({ prompt: 'Hi' }), { limits: { models: { gogle: { rpm: 1 } } } });
    expect(await app.check()).toMatchObject([{ message: expect.stringContaining('`gogle`') }]);
  });

  it.each([undefined, memoryStore()])(
    'counts the runs of each identity, in one process or through a store',
    async (store) => {
      const options = { model: slowModel({}), store, limits: { rate: { runs: 2, per: '1m' } } };
      const first = setUp(llm({ model: 'm', prompt: 'Hi' }), options);
      const second = store ? setUp(llm({ model: 'm', prompt: 'Hi' }), options) : first;
      const identity = createIdentity({ id: 'u1' });
      await first.app.respond('main', {}, { identity });
      await second.run({}, { identity });
      await expect(first.app.respond('main', {}, { identity })).rejects.toMatchObject({
        code: 'RATE_LIMITED',
        details: { retryAfter: expect.any(Number) },
      });
      await first.run({}, { identity: createIdentity({ id: 'u2' }) });
    },
  );
});

it('shows a model a placeholder and a plain string, and the tool the value', async () => {
  const pin = { type: 'integer', minimum: 1000, description: 'The PIN', 'x-sensitive': true };
  const schema = { type: 'object', properties: { pin } };
  const unlock = vi.fn(() => ({}));
  const modules = {
    get: { outputSchema: schema, execute: () => ({ pin: 918273 }) },
    unlock: { inputSchema: schema, execute: unlock },
  };
  const model = scriptedModel(({ prompt }, index) => {
    const [placeholder] = /sealed_\w+/.exec(JSON.stringify(prompt)) ?? [];
    return [
      { toolCalls: [{ name: 'get' }] },
      { toolCalls: [{ name: 'unlock', input: { pin: placeholder } }] },
      { text: 'Done' },
    ][index]!;
  });
  const chat = setUp(llm({ model: 'm', prompt: 'Hi', stream: true, tools: ['get', 'unlock'] }), {
    model,
    modules,
  }).chat({ trace: true });
  await chat.say();
  expect(unlock.mock.calls[0]).toContainEqual({ pin: 918273 });
  expect((model.calls[0]!.tools as any)[1].inputSchema.properties.pin).toEqual({
    type: 'string',
    description: 'The PIN',
  });
  expect(JSON.stringify(model.calls) + chat.wire).not.toContain('918273');
});
