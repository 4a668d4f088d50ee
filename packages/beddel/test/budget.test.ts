import { scriptedModel } from 'beddel/testing';
import { expect, it, vi } from 'vitest';
import { site } from './site.ts';

const ask = { id: 'ask', type: 'llm', config: { model: 'm', prompt: 'Go', maxOutputTokens: 100 } };
const config = { items: Array(10).fill(0), concurrency: 10, onError: 'collect', steps: [ask] };
const workflow = [{ id: 'all', type: 'foreach', config }];

it.each([
  [{ budget: { modelCalls: 3 } }],
  [{ budget: { tokens: 390 } }],
  [{ budget: { usd: 0.00039 } }],
  [{ budget: { modelCalls: 3 }, durable: true }],
])('starts three of ten parallel calls under %j, and answers 402', async (header) => {
  const model = scriptedModel(() => ({ text: 'Done', usage: { inputTokens: 10, outputTokens: 100 } }));
  const { ask } = site(
    { main: { ...header, workflow } },
    { models: { m: model }, prices: { m: { input: 1, output: 1 } } },
  );
  expect(await ask('ann', '', { agentId: 'main' })).toMatchObject({
    status: 402,
    json: { error: { code: 'BUDGET_EXCEEDED' } },
  });
  expect(model.calls).toHaveLength(3);
});

it('counts a call that was aborted, as an estimate', async () => {
  const model = scriptedModel(() => new Promise(() => {}));
  const onEvent = vi.fn();
  const steps = [
    { ...ask, timeout: 200, onError: 'continue' },
    { ...ask, id: 'again' },
  ];
  const served = site(
    { main: { budget: { modelCalls: 1 }, workflow: steps } },
    { models: { m: model }, onEvent },
  );
  expect((await served.ask('ann', '', { agentId: 'main' })).status).toBe(402);
  expect(model.calls).toHaveLength(1);
  expect(JSON.stringify(onEvent.mock.calls)).toContain('"estimated":true');
});
