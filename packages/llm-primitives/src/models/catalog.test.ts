import { createGoogle } from '@ai-sdk/google';
import { llmSteps } from '@beddel/llm-primitives';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { customProvider, simulateReadableStream } from 'ai';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { llm, setUp } from '../../test/agents.ts';
import { said, wire } from '../../test/wire.ts';

beforeEach(() => {
  vi.stubEnv('GOOGLE_GENERATIVE_AI_API_KEY', undefined);
  vi.stubEnv('GEMINI_API_KEY', undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe('the default provider', () => {
  it('names the variable to set, and works as soon as either is set', async () => {
    const { fetch, requests } = wire(said('a'), said('b'));
    vi.stubGlobal('fetch', fetch);
    const { run, failure } = setUp(llm({ prompt: 'Hi' }));
    expect(await failure()).toMatchObject({
      code: 'MODEL_NOT_CONFIGURED',
      message: expect.stringContaining('GOOGLE_GENERATIVE_AI_API_KEY or GEMINI_API_KEY'),
    });
    vi.stubEnv('GEMINI_API_KEY', 'first\n');
    await run();
    vi.stubEnv('GOOGLE_GENERATIVE_AI_API_KEY', 'second');
    await run();
    expect(requests.map(({ headers }) => headers.get('x-goog-api-key'))).toEqual(['first', 'second']);
  });
});

it("names the variable that an app's own provider lacks", async () => {
  const providers = { mine: createGoogle({ fetch: wire().fetch }) };
  const error = await setUp(llm({ provider: 'mine', model: 'gemini-x', prompt: 'Hi' }), {
    providers,
  }).failure();
  expect(error.code).toBe('MODEL_NOT_CONFIGURED');
  expect(error.message).toContain('GOOGLE_GENERATIVE_AI_API_KEY');
});

describe('the checker', () => {
  const fast = scriptedModel([]);
  const options = {
    models: { fast },
    providers: { openai: () => fast, fixed: customProvider({ languageModels: { small: fast } }) },
  };
  const check = (config) => setUp(llm({ prompt: 'Hi', ...config }), options).app.check();

  it.each([
    [{ provider: 'opnai', model: 'x', fallback: 'y' }, 'unknown-provider', '`openai`'],
    [{ provider: 'gemini' }, 'unknown-provider', '`google`'],
    [{ provider: 'fast' }, 'unknown-provider', 'model: fast'],
    [{ provider: 'openai' }, 'missing-model', 'add `model`'],
    [{ provider: 'fixed', model: 'large' }, 'unknown-model', 'model ids'],
    [{ model: 'fsat' }, 'unknown-model', '`fast`'],
    [{ model: 'smart' }, 'unknown-model', '`models` option'],
    [{ model: 'gemni-2.5-pro' }, 'unknown-model', '`gemini-2.5-pro`'],
    [{ model: 'gpt-5' }, 'unknown-model', 'add `provider`'],
    [{ fallback: ['fast', 'fsat'] }, 'unknown-model', '`fast`'],
    [{ temprature: 1 }, 'unknown-key', '`temperature`'],
    [{ prompt: undefined, promt: 'Hi' }, 'unknown-key', '`prompt`'],
    [{ prompt: undefined }, 'missing-key', 'add one'],
    [{ prompt: undefined, messages: [{ role: 'usr', content: '$input.text' }] }, 'invalid-value', '`user`'],
    [{ messages: 'Hi' }, 'conflicting-keys', 'list them'],
    [{ model: '$input.model' }, 'not-literal', 'loaded'],
    [{ timeout: 0 }, 'invalid-value', '30s'],
  ])('finds the one mistake in %j', async (config, code, help) => {
    expect(await check(config)).toMatchObject([{ code, help: expect.stringContaining(help) }]);
  });

  it.each([
    {},
    { model: 'gemini-9-ultra' },
    { model: 'nano-banana-pro' },
    { model: 'tunedModels/mine' },
    { provider: 'openai', model: 'anything', fallback: ['other', 'fast', { provider: 'google' }] },
    { provider: 'fixed', model: 'small' },
  ])('accepts %j without a key', async (config) => {
    expect(await check(config)).toEqual([]);
  });
});

it('refuses options that are not what they stand for', () => {
  expect(() => llmSteps({ models: { fast: 'openai/gpt-5' as any } })).toThrow('`models.fast`');
  expect(() => llmSteps({ providers: { mine: scriptedModel([]) as any } })).toThrow('`providers.mine`');
  expect(() => llmSteps({ fileHosts: ['https://cdn.example.com/'] })).toThrow('host names');
});

describe.each([
  ['v2', (reason) => ({ finishReason: reason ?? 'unknown', usage: { inputTokens: 2, outputTokens: 1 } })],
  [
    'v3',
    (reason) => ({
      finishReason: { unified: reason ?? 'other', raw: reason },
      usage: { inputTokens: { total: 2 }, outputTokens: { total: 1 } },
    }),
  ],
])('a model of specification %s', (specificationVersion, ending) => {
  const modelOf = (reason?: string) => ({
    specificationVersion,
    provider: 'old',
    modelId: 'old',
    supportedUrls: {},
    doGenerate: vi.fn(async () => ({
      content: [{ type: 'text', text: 'Hello' }],
      warnings: [],
      ...ending(reason),
    })),
    doStream: async () => ({
      stream: simulateReadableStream({
        chunks: [
          { type: 'text-delta', id: '0', delta: 'Hello' },
          { type: 'finish', ...ending(reason) },
        ],
      }),
    }),
  });

  it.each([false, true])('answers with stream: %s', async (stream) => {
    const result = await setUp(llm({ model: 'm', prompt: 'Hi', stream }), { model: modelOf('stop') }).run();
    expect(result).toMatchObject({ text: 'Hello', finishReason: 'stop', usage: { totalTokens: 3 } });
  });

  it('gets files in its own form', async () => {
    const model = modelOf('stop');
    const messages = [{ role: 'user', content: [{ type: 'file', mediaType: 'image/png', data: 'AAAA' }] }];
    await setUp(llm({ model: 'm', messages }), { model }).run();
    expect(model.doGenerate.mock.calls).toMatchObject([[{ prompt: [{ content: [{ data: 'AAAA' }] }] }]]);
  });

  it('fails when its stream ends for no reason', async () => {
    const error = await setUp(llm({ model: 'm', prompt: 'Hi', stream: true }), {
      model: modelOf(),
    }).failure();
    expect(error.code).toBe('MODEL_FAILED');
  });
});
