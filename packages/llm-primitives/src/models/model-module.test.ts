import { scriptedModel } from '@beddel/llm-primitives/testing';
import { describe, expect, it, vi } from 'vitest';
import { llm, setUp } from '../../test/agents.ts';
import { called, gemini, geminiServer, refused, said, sse } from '../../test/wire.ts';

const now = { headers: { 'retry-after': '0' } };
const retryInfo = (retryDelay) => ({
  details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }],
});
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('a stream that breaks', () => {
  const endings = {
    'drops its socket': (response) => setTimeout(() => response.destroy(), 30),
    'ends with no finish reason': (response) => response.end(),
    'goes silent': () => {},
    'sends an error': (response) =>
      response.write(sse({ error: { code: 503, message: 'Words of the provider', status: 'X' } })),
  };

  it.each(Object.entries(endings))('is an error, and is not repeated, when it %s', async (_name, end) => {
    const closed = vi.fn();
    const google = await geminiServer((_request, response) => {
      response.on('close', closed).write(sse(said('Half', null)));
      end(response);
    });
    const spare = scriptedModel([{ text: 'Spare' }]);
    const callbacks = { done: vi.fn(), failed: vi.fn() };
    const config = {
      prompt: 'Hi',
      stream: true,
      idleTimeout: '1s',
      fallback: 'spare',
      onFinish: 'done',
      onError: 'failed',
    };
    const chat = setUp(llm(config), { ...google, callbacks, models: { spare } }).chat();

    expect(await chat.say()).toMatchObject([{ text: 'Half', state: 'done' }]);
    expect(chat.error?.message).toContain('MODEL_FAILED');
    expect(chat.wire).not.toContain('Words of the provider');
    expect(callbacks.failed).toHaveBeenCalledOnce();
    expect(callbacks.done).not.toHaveBeenCalled();
    expect(spare.calls).toEqual([]);
    await vi.waitFor(() => expect(closed).toHaveBeenCalledOnce());
  });

  it('lets the run go on after a timeout, if the step says so', async () => {
    const google = await geminiServer((_request, response) => void response.write(sse(said('Half', null))));
    const chat = setUp(
      llm({ prompt: 'Hi', stream: true, timeout: '1s' }, { onError: 'continue' }),
      google,
    ).chat();
    expect(await chat.say()).toMatchObject([{ text: 'Half', state: 'done' }]);
    expect(chat.error).toBeUndefined();
  });
});

describe('a client', () => {
  it("closes the provider's connection by leaving", async () => {
    const closed = vi.fn();
    const google = await geminiServer(
      (_request, response) => void response.on('close', closed).write(sse(said('A', null))),
    );
    const callbacks = { failed: vi.fn() };
    const { app } = setUp(llm({ prompt: 'Hi', stream: true, onError: 'failed' }), { ...google, callbacks });
    await (await app.respond('main', {})).body!.cancel();
    await vi.waitFor(() => expect(closed).toHaveBeenCalled());
    expect(callbacks.failed.mock.calls).toMatchObject([[{ error: { code: 'CANCELLED' } }]]);
  });

  it('holds the model back by reading slowly, which is not silence', async () => {
    const words = 5000;
    const model = scriptedModel([{ text: `${'x'.repeat(999)} `.repeat(words) }]);
    const { app } = setUp(llm({ model: 'm', prompt: 'Hi', stream: true, idleTimeout: 200 }), { model });
    let deltas = 0;
    const response = await app.respond(
      'main',
      {},
      { onEvent: ({ type }) => void (type === 'reply.text' && deltas++) },
    );
    await sleep(500);
    expect(deltas).toBeLessThan(words / 2);
    expect(await response.text()).toContain('"finishReason":"stop"');
    expect(deltas).toBe(words);
  });
});

describe.each([false, true])('with stream: %s', (stream) => {
  const agent = (config = {}) => llm({ prompt: 'Hi', stream, ...config });

  it.each([
    ['Retry-After', { headers: { 'retry-after': '0.12' } }],
    ['RetryInfo', retryInfo('0.12s')],
  ])('a 429 is tried again after the wait in its %s', async (_name, told) => {
    const google = gemini(refused(429, told), said('Hello'));
    const events: any[] = [];
    expect((await setUp(agent(), google).run({}, { onEvent: (event) => events.push(event) })).text).toBe(
      'Hello',
    );
    expect(events.filter(({ type }) => type === 'model.retry')).toMatchObject([{ attempt: 1, wait: 120 }]);
    expect(google.requests[1].at - google.requests[0].at).toBeGreaterThan(110);
  });

  it('a wait past the deadline is not begun', async () => {
    const error = await setUp(agent({ timeout: '20s' }), gemini(refused(429, retryInfo('34.4s')))).failure();
    expect(error).toMatchObject({ code: 'MODEL_RATE_LIMITED', details: { retryAfter: 34_400 } });
  });

  it.each([
    [429, 'MODEL_RATE_LIMITED', 3],
    [500, 'MODEL_FAILED', 3],
    [400, 'MODEL_FAILED', 1],
  ])("a lasting %i is %s, and the provider's words go to the log alone", async (status, code, attempts) => {
    const google = gemini(...Array.from({ length: 4 }, () => refused(status, now)));
    const { app, failure, logs } = setUp(agent(), google);
    const told = app.explain(await failure(), 't1');
    expect(told.code).toBe(code);
    expect(told.message).not.toContain('Words');
    expect(logs[0]![1].cause.message).toBe('Words of the provider');
    expect(google.requests).toHaveLength(attempts);
  });

  it('a lost connection is tried again', async () => {
    let requests = 0;
    const google = await geminiServer((_request, response) => {
      if (requests++ === 0) response.destroy();
      else response.end(stream ? sse(said('Hello')) : JSON.stringify(said('Hello')));
    });
    expect((await setUp(agent(), google).run()).text).toBe('Hello');
  });

  it.each([said('', 'SAFETY'), { promptFeedback: { blockReason: 'SAFETY' } }])(
    'a safety block is an error',
    async (answer) => {
      expect((await setUp(agent(), gemini(answer)).failure()).code).toBe('MODEL_BLOCKED');
    },
  );

  it('an answer with nothing in it is an error', async () => {
    expect((await setUp(agent(), gemini({ candidates: [] })).failure()).code).toBe('MODEL_FAILED');
  });

  it('the token cap shows in the finish reason', async () => {
    const result = await setUp(agent(), gemini(said('Once upon', 'MAX_TOKENS'))).run();
    expect(result).toMatchObject({ text: 'Once upon', finishReason: 'length' });
  });

  it('a fallback takes over after a tool has run, and the tool does not run again', async () => {
    const google = gemini(said([called('pay')]), refused(503));
    const spare = scriptedModel([{ toolCalls: [{ name: 'getCurrentTime' }] }, { text: 'Paid' }]);
    const pay = {
      description: 'Pays',
      parameters: { type: 'object' },
      execute: vi.fn(() => ({ receipt: 7 })),
    };
    const config = { tools: ['pay', 'getCurrentTime'], maxRetries: 0, fallback: 'spare' };
    expect((await setUp(agent(config), { ...google, models: { spare }, tools: { pay } }).run()).text).toBe(
      'Paid',
    );
    expect(pay.execute).toHaveBeenCalledOnce();
    expect(spare.calls[0]!.prompt.at(-1)).toMatchObject({ content: [{ output: { value: { receipt: 7 } } }] });
    expect(google.requests).toHaveLength(2);
  });

  it('fallbacks are tried in order, and a safety block ends the search', async () => {
    const google = gemini(refused(429), refused(404), said('', 'SAFETY'));
    const fallback = ['gemini-b', { provider: 'google', model: 'gemini-c' }, 'gemini-d'];
    const error = await setUp(agent({ model: 'gemini-a', maxRetries: 0, fallback }), google).failure();
    expect(error.code).toBe('MODEL_BLOCKED');
    expect(google.requests.map(({ url }) => /gemini-\w/.exec(url)![0])).toEqual([
      'gemini-a',
      'gemini-b',
      'gemini-c',
    ]);
  });

  it('a fallback answers for a model that never does', async () => {
    const models = {
      m: scriptedModel(() => new Promise(() => {})),
      spare: scriptedModel([{ text: 'Spare' }]),
    };
    const config = { model: 'm', fallback: 'spare', [stream ? 'idleTimeout' : 'timeout']: 300 };
    expect((await setUp(agent(config), { models }).run()).text).toBe('Spare');
    expect(models.m.calls[0]!.abortSignal!.aborted).toBe(true);
  });
});

it('starts a turn once when an error comes before its first delta', async () => {
  const overloaded = { error: { code: 503, message: 'Busy', status: 'UNAVAILABLE', ...retryInfo('0s') } };
  const chat = setUp(llm({ prompt: 'Hi', stream: true }), gemini(overloaded, said('Hello'))).chat();
  expect(await chat.say()).toMatchObject([{ text: 'Hello' }]);
  expect(chat.chunks.filter(({ type }) => type === 'start-step')).toHaveLength(1);
});

it('leaves a refusal its HTTP status by not starting the stream', async () => {
  const { app } = setUp(llm({ prompt: 'Hi', stream: true, maxRetries: 0 }), gemini(refused(429)));
  await expect(app.respond('main', {})).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED' });
});
