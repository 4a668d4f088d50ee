import { ApprovalDeniedError, createIdentity, PublicError, Suspension } from '@beddel/core-executor';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { llm, setUp } from '../../test/agents.ts';
import { called, gemini, said } from '../../test/wire.ts';

const refundSchema = {
  type: 'object',
  required: ['amount', 'customerId'],
  additionalProperties: false,
  properties: { amount: { type: 'number' }, customerId: { type: 'string' } },
};
const tool = (execute, parameters: any = { type: 'object' }) => ({
  description: 'A tool',
  parameters,
  execute,
});
const agent = (tools, config = {}) => llm({ model: 'm', prompt: 'Go', stream: true, tools, ...config });

/** Has a model make these calls and then answer. `heard` is what it was told of them. */
async function play(tools, toolCalls, options = {}, runOptions = {}) {
  const model = scriptedModel([{ toolCalls }, { text: 'Done' }]);
  const { chat: open, logs } = setUp(agent(tools), { model, ...options });
  const chat = open(runOptions);
  const parts = await chat.say();
  expect(parts.at(-1).text).toBe('Done');
  const heard = (model.calls[1]!.prompt.at(-1)!.content as any[]).map((result) => result.output);
  return { parts, heard, offered: model.calls[0]!.tools as any[], wire: chat.wire, logs };
}

describe('tools', () => {
  it('may be a registered tool, a module or an agent', async () => {
    const helper = llm({ model: 'inner', prompt: '$input.topic', stream: true });
    const { parts, heard, offered } = await play(
      ['weather', { name: 'orders.count', description: 'Counts' }, 'agent.helper'],
      [
        { name: 'weather', input: { city: ' Oslo ' } },
        { name: 'orders.count' },
        { name: 'agent.helper', input: { topic: 'Cats' } },
      ],
      {
        tools: { weather: tool(({ city }) => `Rain in ${city}`, z.object({ city: z.string().trim() })) },
        modules: { 'orders.count': { execute: () => ({ count: 2n, at: new Date(0) }) } },
        agents: { helper: { ...helper, return: { answer: '$stepResult.ask.text' } } },
        models: { inner: scriptedModel(({ text }) => ({ text: `On ${text}` })) },
      },
    );
    expect(offered).toMatchObject([
      { name: 'weather', inputSchema: { required: ['city'] } },
      { name: 'orders_count', description: 'Counts', inputSchema: { type: 'object' } },
      { name: 'agent_helper' },
    ]);
    expect(heard.map(({ value }) => value)).toEqual([
      'Rain in Oslo',
      { count: '2', at: '1970-01-01T00:00:00.000Z' },
      { answer: 'On Cats' },
    ]);
    expect(parts.map((part) => part.toolName ?? part.text)).toEqual([
      'weather',
      'orders.count',
      'agent.helper',
      'Done',
    ]);
  });

  it('have names that Gemini accepts, in the history too', async () => {
    const google = gemini(said([called('orders_refund')]), said('Done'), said('Yes'));
    const modules = { 'orders.refund': { execute: vi.fn(() => ({})) } };
    const chat = setUp(llm({ messages: '$input.messages', stream: true, tools: ['orders.refund'] }), {
      ...google,
      modules,
    }).chat();
    await chat.say();
    await chat.say();
    expect(modules['orders.refund'].execute).toHaveBeenCalledOnce();
    expect(google.requests[2].contents[1].parts[0].functionCall.name).toBe('orders_refund');
    expect(JSON.stringify(google.requests)).not.toContain('orders.refund');
  });

  it.each([[['orders.refund', 'orders_refund']], [['calculator', { name: 'calculator' }]]])(
    'are refused at load when %j would share a name',
    async (names) => {
      const options = {
        modules: { 'orders.refund': { execute() {} } },
        tools: { orders_refund: tool(() => {}) },
      };
      const { app } = setUp(agent(names), { model: scriptedModel([]), ...options });
      expect(await app.check()).toMatchObject([{ code: 'duplicate-tool' }]);
    },
  );

  it('run side by side, and are answered in the order of the calls', async () => {
    const second = Promise.withResolvers<void>();
    const tools = {
      slow: tool(() => second.promise.then(() => 'slow')),
      quick: tool(() => second.resolve()),
    };
    const { heard } = await play(['slow', 'quick'], [{ name: 'slow' }, { name: 'quick' }], { tools });
    expect(heard.map(({ value }) => value)).toEqual(['slow', null]);
  });

  it('get ids of their own when the provider repeats or omits them', async () => {
    const calls = ['a', 'a', '', 'bdl_1'].map((toolCallId) => ({ name: 'getCurrentTime', toolCallId }));
    const ids = (await play(['getCurrentTime'], calls)).parts.slice(0, -1).map((part) => part.toolCallId);
    expect(new Set(ids).size).toBe(4);
    expect(ids.filter((id) => id === '' || id.startsWith('bdl_'))).toEqual([]);
  });

  it('are withheld after the last round, so that the model answers', async () => {
    const model = scriptedModel(({ tools }) =>
      tools ? { toolCalls: [{ name: 'getCurrentTime' }] } : { text: 'Enough' },
    );
    const result = await setUp(agent(['getCurrentTime'], { maxSteps: 2, toolChoice: 'required' }), {
      model,
    }).run();
    expect(result).toMatchObject({ text: 'Enough', finishReason: 'stop', toolCalls: { length: 2 } });
    expect(model.calls.map((call) => call.toolChoice?.type)).toEqual(['required', 'auto', undefined]);
  });

  it('do not run past the last round, even if the model goes on asking', async () => {
    const execute = vi.fn();
    const model = scriptedModel(() => ({ toolCalls: [{ name: 'pay' }] }));
    expect((await setUp(agent(['pay']), { model, tools: { pay: tool(execute) } }).failure()).code).toBe(
      'MODEL_FAILED',
    );
    expect(execute).toHaveBeenCalledTimes(5);
  });

  it('show an entity as its `toJSON` has it', async () => {
    class User {
      passwordHash = 'hash';
      toJSON = () => ({ id: 'u1' });
    }
    const { heard } = await play(['whoami'], [{ name: 'whoami' }], {
      tools: { whoami: tool(() => new User()) },
    });
    expect(heard[0].value).toEqual({ id: 'u1' });
  });

  it('show nobody what their schemas mark sensitive', async () => {
    const schema = { type: 'object', properties: { pin: { type: 'string', 'x-sensitive': true } } };
    const execute = vi.fn(() => ({ pin: 'out-secret', ok: true }));
    const { wire, heard } = await play(['card.set'], [{ name: 'card.set', input: { pin: 'in-secret' } }], {
      modules: { 'card.set': { inputSchema: schema, outputSchema: schema, execute } },
    });
    expect(execute.mock.calls[0]![0]).toEqual({ pin: 'in-secret' });
    expect(wire).not.toContain('-secret');
    expect(heard[0].value).toEqual({ pin: expect.stringMatching(/^sealed_/), ok: true });
  });
});

describe('a field under `with`', () => {
  const tools = [{ name: 'orders.refund', with: { customerId: '$identity.id' } }];
  const identity = createIdentity({ id: 'customer-7' });

  it.each([
    refundSchema,
    { $ref: '#/$defs/refund', $defs: { refund: refundSchema } },
    { allOf: [refundSchema] },
  ])('is hidden, and wins over what the model says', async (inputSchema) => {
    const execute = vi.fn((input) => input);
    const calls = [{ name: 'orders.refund', input: { amount: 5, customerId: 'other' } }];
    const { offered, parts, wire } = await play(
      tools,
      calls,
      { modules: { 'orders.refund': { inputSchema, execute } } },
      { identity },
    );
    expect(execute.mock.calls[0]![0]).toEqual({ amount: 5, customerId: 'customer-7' });
    expect(JSON.stringify(offered)).toContain('amount');
    expect(JSON.stringify(offered)).not.toContain('customerId');
    expect(parts[0].input).toEqual({ amount: 5 });
    expect(wire).not.toContain('customer');
  });

  it('is checked at load', async () => {
    const modules = { 'orders.refund': { inputSchema: refundSchema, execute() {} } };
    const { app } = setUp(agent([{ name: 'orders.refund', with: { customerID: 'a' } }]), {
      model: scriptedModel([]),
      modules,
    });
    expect(await app.check()).toMatchObject([{ help: expect.stringContaining('customerId') }]);
  });

  it('that breaks the schema stops the call unexplained', async () => {
    const who = { identity: createIdentity({ id: 'x' }) };
    const execute = vi.fn();
    const inputSchema = {
      ...refundSchema,
      properties: { amount: {}, customerId: { type: 'string', minLength: 3 } },
    };
    const calls = [{ name: 'orders.refund', input: { amount: 5, customerId: 'other' } }];
    const { heard } = await play(
      tools,
      calls,
      { modules: { 'orders.refund': { inputSchema, execute } } },
      who,
    );
    expect(execute).not.toHaveBeenCalled();
    expect(heard[0].type).toBe('error-text');
    expect(heard[0].value).not.toContain('customerId');
  });
});

describe('a call that goes wrong', () => {
  const throwing = (error) => tool(() => Promise.reject(error));

  it('keeps an unexpected error on the server, and tells of a public one', async () => {
    const tools = {
      a: throwing(new Error('pg://user:pass@db')),
      b: throwing(new PublicError('The order has shipped.')),
      c: throwing(new ApprovalDeniedError('No')),
    };
    const { heard, parts, wire, logs } = await play(
      ['a', 'b', 'c'],
      [{ name: 'a' }, { name: 'b' }, { name: 'c' }],
      { tools },
    );
    expect(JSON.stringify(heard) + wire).not.toContain('pg://');
    expect(logs.map(([, error]) => error?.message)).toContain('pg://user:pass@db');
    expect(heard[1]).toEqual({ type: 'error-text', value: 'The order has shipped. (PUBLIC_ERROR)' });
    expect(heard[2].value).toContain('APPROVAL_DENIED');
    expect(parts[1]).toMatchObject({
      state: 'output-error',
      errorText: expect.stringContaining('has shipped'),
    });
  });

  it('tells the model what was wrong with its own call', async () => {
    const calls = [
      { name: 'calculator', input: { expression: 5 } },
      { name: 'calculator', input: '{"expression": ' },
      { name: 'getCurrentTime' },
    ];
    expect((await play(['calculator'], calls)).heard.map(({ value }) => value)).toEqual([
      expect.stringMatching(/expression.*string/),
      expect.stringContaining('one JSON object'),
      expect.stringContaining('no such tool'),
    ]);
  });

  it('is neither offered nor run if the caller may not use the tool, or it needs an approval that nobody can give', async () => {
    const execute = vi.fn();
    const rules = [
      { callers: ['*'], targets: ['orders.refund'], effect: 'allow', conditions: { roles: ['staff'] } },
      { callers: ['*'], targets: ['orders.refund'], effect: 'deny' },
    ];
    const modules = {
      'orders.refund': { execute },
      'orders.void': { execute: (_, context) => context.call({ moduleId: 'void', approval: true, execute }) },
    };
    const names = Object.keys(modules);
    const { offered, parts } = await play(
      names,
      names.map((name) => ({ name })),
      { modules, rules },
    );
    expect(offered.map(({ name }) => name)).toEqual(['orders_void']);
    expect(parts[0].errorText).toContain('ACL_DENIED');
    expect(parts[1].errorText).toContain('APPROVAL_REQUIRED');
    expect(execute).not.toHaveBeenCalled();
  });
});

describe('a call that has to wait', () => {
  function waiting(other) {
    const callbacks = { done: vi.fn(), failed: vi.fn() };
    const model = scriptedModel([{ toolCalls: [{ name: 'orders.hold' }, { name: 'other' }] }]);
    const modules = { 'orders.hold': { longRunning: true, execute: () => Promise.reject(new Suspension()) } };
    const config = agent(['orders.hold', 'other'], { onFinish: 'done', onError: 'failed' });
    return { callbacks, ...setUp(config, { model, modules, callbacks, tools: { other: tool(other) } }) };
  }
  const later = (action) => () => new Promise((resolve) => setTimeout(() => resolve(action()), 20));

  it('lets the other calls finish, and fires no callback', async () => {
    const finished = vi.fn();
    const { failure, callbacks } = waiting(later(finished));
    expect(Suspension.isInstance(await failure())).toBe(true);
    expect(finished).toHaveBeenCalled();
    expect([...callbacks.done.mock.calls, ...callbacks.failed.mock.calls]).toEqual([]);
  });

  it('gives way to a cancellation', async () => {
    const controller = new AbortController();
    const { failure, callbacks } = waiting(later(() => controller.abort()));
    await failure({}, { signal: controller.signal });
    await vi.waitFor(() =>
      expect(callbacks.failed.mock.calls).toMatchObject([[{ error: { code: 'CANCELLED' } }]]),
    );
  });
});

it('fails the step, and runs no tool, when a pinned value is missing', async () => {
  const execute = vi.fn();
  const model = scriptedModel([{ toolCalls: [{ name: 'refund' }] }, { text: 'Sorry' }]);
  const agent = llm({
    model: 'm',
    prompt: 'Hi',
    tools: [{ name: 'refund', with: { customerId: '$identity.id' } }],
  });
  expect((await setUp(agent, { model, modules: { refund: { execute } } }).failure()).message).toContain(
    '`$identity.id` has no value',
  );
  expect(execute).not.toHaveBeenCalled();
});
