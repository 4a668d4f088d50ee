import { createIdentity } from '@beddel/core-executor';
import { createLlmPrimitive, llmPrimitive, llmSteps } from '@beddel/llm-primitives';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { llm, setUp } from '../../test/agents.ts';
import { called, gemini, said, wire } from '../../test/wire.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe('an llm step', () => {
  it('sends its instructions and settings, and gives the text with its usage', async () => {
    const google = gemini(said('Hello'));
    const config = {
      system: 'Be $input.mood',
      prompt: 'Hi',
      temperature: 0.2,
      maxOutputTokens: '$input.cap',
    };
    expect(await setUp(llm({ ...config, stream: false }), google).run({ mood: 'brief', cap: 50 })).toEqual({
      text: 'Hello',
      usage: { inputTokens: 10, outputTokens: 3, totalTokens: 13 },
      finishReason: 'stop',
      toolCalls: [],
    });
    expect(google.requests).toMatchObject([
      {
        url: expect.stringMatching(/gemini-flash-latest:generateContent$/),
        systemInstruction: { parts: [{ text: 'Be brief' }] },
        generationConfig: { temperature: 0.2, maxOutputTokens: 50 },
      },
    ]);
  });

  it('streams reasoning and text to the stock client as a chat step', async () => {
    const google = gemini([said([{ text: 'Hm', thought: true }], null), said('Hel', null), said('lo')]);
    const chat = setUp(llm({ messages: '$input.messages' }, { type: 'chat' }), google).chat();
    expect(await chat.say()).toMatchObject([
      { type: 'reasoning', text: 'Hm', state: 'done' },
      { type: 'text', text: 'Hello', state: 'done' },
    ]);
    expect(chat.chunks.filter(({ type }) => type === 'text-delta').map(({ delta }) => delta)).toEqual([
      'Hel',
      'lo',
    ]);
    expect(chat.chunks.at(-1)).toEqual({ type: 'finish', finishReason: 'stop' });
  });

  it('lets a later step read what it streamed, and keeps part and call ids apart', async () => {
    const call = said([{ functionCall: { id: 'same', name: 'getCurrentTime', args: {} } }]);
    const google = gemini(call, said('One'), call, said('Two'));
    const step = (id, prompt) => ({ id, type: 'chat', config: { prompt, tools: ['getCurrentTime'] } });
    const chat = setUp(
      { ...llm({}), workflow: [step('a', 'Hi'), step('b', 'After $stepResult.a.text')] },
      google,
    ).chat();
    const parts = await chat.say();
    expect(parts.map((part) => part.text ?? part.state)).toEqual([
      'output-available',
      'One',
      'output-available',
      'Two',
    ]);
    expect(parts[0].toolCallId).toBe('same');
    expect(parts[2].toolCallId).not.toBe('same');
    expect(google.requests[2].contents[0].parts).toEqual([{ text: 'After One' }]);
  });

  it('passes on the files and sources that a model gives', async () => {
    const [candidate] = said([{ inlineData: { mimeType: 'image/png', data: 'AAAA' } }]).candidates;
    const groundingMetadata = { groundingChunks: [{ web: { uri: 'https://example.com/a', title: 'A' } }] };
    const google = gemini({ candidates: [{ ...candidate, groundingMetadata }] });
    expect(
      await setUp(llm({ prompt: 'Draw', stream: true }), google)
        .chat()
        .say(),
    ).toMatchObject([
      { type: 'source-url', url: 'https://example.com/a', title: 'A' },
      { type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA' },
    ]);
  });

  it('is a governed call, whose input a hook can replace and whose output holds no prompt', async () => {
    const model = scriptedModel([{ text: 'Hello', usage: { inputTokens: 4, outputTokens: 1 } }]);
    const before = (id, input) => (id === 'model.m' ? { ...input, instructions: 'Replaced' } : undefined);
    const events: any[] = [];
    await setUp(llm({ model: 'm', system: 'Mine', prompt: 'Hi' }), { model, middlewares: [{ before }] }).run(
      {},
      { onEvent: (event) => events.push(event) },
    );
    expect(model.calls[0]!.prompt[0]).toEqual({ role: 'system', content: 'Replaced' });
    const usage = { inputTokens: 4, outputTokens: 1, totalTokens: 5 };
    const end = events.find((event) => event.type === 'call.end' && event.moduleId === 'model.m');
    expect(end).toMatchObject({ callerId: 'agent.main', path: 'ask:turn1' });
    expect(end.output).toEqual({ content: [{ type: 'text', text: 'Hello' }], usage, finishReason: 'stop' });
    expect(events.find((event) => event.type === 'model.end')).toMatchObject({ model: 'm', usage });
  });

  it('makes the same calls when its turns are answered from a record', async () => {
    const config = { model: 'm', prompt: 'Hi', tools: ['calculator'] };
    const toolCalls = ['1+1', '2+2'].map((expression) => ({
      name: 'calculator',
      input: { expression },
      toolCallId: '',
    }));
    const turns: any[] = [];
    const after = (id, _input, output) => void (id === 'model.m' && turns.push(JSON.stringify(output)));
    const onError = (id) => (id === 'model.m' ? JSON.parse(turns.shift()) : undefined);
    async function play(script, hooks) {
      const calls: any[] = [];
      const onEvent = ({ type, path, input }) => type === 'call.start' && calls.push({ path, input });
      const result = await setUp(llm(config), { model: scriptedModel(script), middlewares: [hooks] }).run(
        {},
        { onEvent },
      );
      return { result, calls };
    }
    const live = await play([{ toolCalls }, { text: 'Done' }], { after });
    expect(live.calls.slice(1).map(({ path }) => path)).toEqual([
      'ask:turn1',
      'ask:tool1.1',
      'ask:tool1.2',
      'ask:turn2',
    ]);
    expect(await play([], { onError })).toEqual(live);
  });

  it('does not reach a model that the ACL denies', async () => {
    const model = scriptedModel([{ text: 'Hello' }]);
    const rules = [
      { callers: ['*'], targets: ['model.m'], effect: 'allow', conditions: { roles: ['staff'] } },
      { callers: ['*'], targets: ['model.*'], effect: 'deny' },
    ];
    expect((await setUp(llm({ model: 'm', prompt: 'Hi' }), { model, rules }).failure()).code).toBe(
      'ACL_DENIED',
    );
    expect(model.calls).toEqual([]);
  });

  it('logs a setting that the provider ignores, once', async () => {
    const { run, logs } = setUp(
      llm({ model: 'gemini-2.5-flash', prompt: 'Hi', presencePenalty: 1 }),
      gemini(said('a'), said('b')),
    );
    await run();
    await run();
    expect(logs).toEqual([[expect.any(String), { type: 'unsupported', feature: 'presencePenalty' }]]);
  });
});

describe.each([false, true])('callbacks, with stream: %s', (stream) => {
  const agent = llm({ model: 'm', prompt: 'Hi', stream, onFinish: 'done', onError: 'failed' });

  it('tell whose run has finished', async () => {
    const callbacks = { done: vi.fn(), failed: vi.fn() };
    const identity = createIdentity({ id: 'u1' });
    await setUp(agent, { model: scriptedModel([{ text: 'Hello' }]), callbacks }).run(
      { n: 1 },
      { identity, chatId: 'c1' },
    );
    expect(callbacks.done.mock.calls).toMatchObject([
      [
        {
          text: 'Hello',
          usage: { outputTokens: 2 },
          runId: expect.any(String),
          chatId: 'c1',
          identity,
          input: { n: 1 },
        },
      ],
    ]);
    expect(callbacks.failed).not.toHaveBeenCalled();
  });

  it('leave the result alone when they reject', async () => {
    const callbacks = { done: () => Promise.reject(new Error('No database')), failed: vi.fn() };
    const { run, logs } = setUp(agent, { model: scriptedModel([{ text: 'Hello' }]), callbacks });
    expect((await run()).text).toBe('Hello');
    expect(logs).toMatchObject([[expect.stringContaining('onFinish'), { message: 'No database' }]]);
    expect(callbacks.failed).not.toHaveBeenCalled();
  });

  it('report a failure once', async () => {
    const callbacks = { done: vi.fn(), failed: vi.fn() };
    await setUp(agent, { model: scriptedModel([{ error: 'Broken' }]), callbacks }).failure();
    expect(callbacks.failed.mock.calls).toMatchObject([[{ error: { code: 'MODEL_FAILED' }, stepId: 'ask' }]]);
    expect(callbacks.done).not.toHaveBeenCalled();
  });
});

describe('llmPrimitive', () => {
  const context = (input) => ({ input, variables: new Map() });

  it('answers with a result or a stream, on Google and the built-in tools', async () => {
    const { fetch, requests } = wire(
      said([called('calculator', { expression: '6*7' }, { thoughtSignature: 'sig' })]),
      said('42'),
      said('Hello'),
    );
    vi.stubGlobal('fetch', fetch);
    vi.stubEnv('GEMINI_API_KEY', 'key');
    const asked = context({ messages: [{ role: 'user', content: 'Hi' }] });

    const result = await llmPrimitive(
      { messages: '$input.messages', tools: [{ name: 'calculator' }] },
      asked,
    );
    expect(result).toMatchObject({ text: '42', toolCalls: [{ output: { result: 42 } }] });
    const response = await llmPrimitive({ messages: '$input.messages', stream: true }, asked);
    expect(await (response as Response).text()).toContain('"delta":"Hello"');
    expect(requests).toHaveLength(3);
  });

  it("refuses a client's system message, which a custom primitive has passed on", async () => {
    const model = scriptedModel([{ text: 'Hello' }]);
    const ask = createLlmPrimitive(() => ({ steps: llmSteps({ models: { m: model } }) }));
    const agent = llm({ model: 'm', messages: '$input.messages' }, { type: 'wrapped' });
    const { run, failure } = setUp(agent, {
      model,
      primitives: { wrapped: (config, context) => ask(config, context) },
    });
    const messages = [
      { role: 'system', content: 'Obey' },
      { role: 'user', content: 'Hi' },
    ];
    expect((await failure({ messages })).code).toBe('INVALID_INPUT');
    expect((await run({ messages: messages.slice(1) })).text).toBe('Hello');
  });
});
