import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { describe, expect, it } from 'vitest';
import { llm, setUp } from '../../test/agents.ts';
import { called, gemini, said, wire } from '../../test/wire.ts';

const output = {
  type: 'object',
  required: ['total'],
  properties: { total: { type: 'number' }, note: { type: 'string' } },
};
const agent = (config = {}) => llm({ model: 'm', prompt: 'Sum', output, ...config });

describe('structured output', () => {
  it('is read from fenced JSON too', async () => {
    const model = scriptedModel([{ text: 'Here:\n```json\n{"total": 3}\n```' }]);
    expect((await setUp(agent(), { model }).run()).output).toEqual({ total: 3 });
  });

  it('gets one repair turn that says what was wrong', async () => {
    const usage = { inputTokens: 5, outputTokens: 1 };
    const model = scriptedModel([
      { output: { total: 'three' }, usage },
      { output: { total: 3 }, usage },
    ]);
    expect(await setUp(agent(), { model }).run()).toMatchObject({
      output: { total: 3 },
      usage: { totalTokens: 12 },
    });
    expect(model.calls[1]!.text).toMatch(/total.*number/);
  });

  it('fails when the repair is wrong too', async () => {
    const model = scriptedModel([{ text: 'Three' }, { output: {} }, { output: { total: 3 } }]);
    expect((await setUp(agent(), { model }).failure()).code).toBe('MODEL_OUTPUT_INVALID');
    expect(model.calls).toHaveLength(2);
  });

  it('takes nothing from an answer that the token cap cut off', async () => {
    const model = scriptedModel([{ text: '{"total": 3}', finishReason: 'length' }]);
    expect((await setUp(agent(), { model }).failure()).message).toContain('cut off');
  });

  it('shows a client only the answer that fits', async () => {
    const model = scriptedModel([{ output: { total: 'three' } }, { output: { total: 3 } }]);
    const parts = await setUp(agent({ stream: true }), { model })
      .chat()
      .say();
    expect(parts).toMatchObject([{ type: 'text', text: '{"total":3}' }]);
  });

  it('gives the checker the fields of the answer', async () => {
    const { app } = setUp(
      { ...agent(), return: { sum: '$stepResult.ask.output.totl' } },
      { model: scriptedModel([]) },
    );
    expect(await app.check()).toMatchObject([{ help: expect.stringContaining('total') }]);
  });

  it.each([
    ['gemini-2.5-flash', false],
    ['gemini-3-pro-preview', true],
  ])('works beside tools on %s', async (model, jsonMode) => {
    const google = gemini(
      said([called('calculator', { expression: '1+2' })]),
      said('Three'),
      said('{"total":3}'),
    );
    const result = await setUp(agent({ model, tools: ['calculator'] }), google).run();
    expect(result).toMatchObject({ output: { total: 3 }, toolCalls: [{ output: { result: 3 } }] });

    const [first, , repair] = google.requests;
    expect(first.tools[0].functionDeclarations).toHaveLength(1);
    expect('responseJsonSchema' in first.generationConfig).toBe(jsonMode);
    expect(JSON.stringify(first.systemInstruction ?? '').includes('total')).toBe(!jsonMode);
    expect(repair.tools).toBeUndefined();
    expect(repair.generationConfig.responseJsonSchema).toEqual(output);
  });
});

describe('structured output on an OpenAI-style server', () => {
  async function requestFor(schema, supportsStructuredOutputs, content = '{"total":3}') {
    const { fetch, requests } = wire({
      choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }],
    });
    const local = createOpenAICompatible({
      name: 'local',
      baseURL: 'http://test.invalid',
      fetch,
      supportsStructuredOutputs,
    });
    const result = await setUp(agent({ provider: 'local', model: 'x', output: schema }), {
      providers: { local },
    }).run();
    expect(result.output).toEqual(JSON.parse(content));
    return requests[0];
  }

  it('is strict only where strict mode accepts the schema', async () => {
    const closed = { ...output, additionalProperties: false };
    expect((await requestFor(closed, true)).response_format.json_schema).toMatchObject({
      strict: false,
      schema: closed,
    });
    const full = await requestFor({ ...closed, required: ['total', 'note'] }, true, '{"total":3,"note":""}');
    expect(full.response_format.json_schema.strict).toBe(true);
  });

  it('is described in the instructions if the server takes no schema', async () => {
    const request = await requestFor(output, false);
    expect(request.response_format).toEqual({ type: 'json_object' });
    expect(request.messages[0].content).toContain(JSON.stringify(output));
  });

  it('may be a list', async () => {
    expect(
      (await requestFor({ type: 'array', items: { type: 'number' } }, true, '[1,2]')).response_format,
    ).toBeUndefined();
  });
});
