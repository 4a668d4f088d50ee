import { PublicError } from '@beddel/core-executor';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { createMcpHandler } from '@beddel/mcp';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { untilAborted } from '../../../workflow-engine/test/project.ts';
import { agent, appWith, call, customer, manager, step, stranger, template } from '../../test/apps.ts';
import { listen } from '../../test/servers.ts';

const USERS: Record<string, any> = { customer, manager, stranger };
const identify = (request: Request) => USERS[request.headers.get('authorization') ?? ''] ?? null;
const object = (properties: object) => ({ type: 'object', properties, required: Object.keys(properties) });
const EMAIL = { type: 'string', format: 'email', 'x-sensitive': true };
const GREET = {
  metadata: { name: 'Greeter', description: 'Greets.' },
  input: object({ name: { type: 'string' } }),
  ...agent(template('greet', { text: 'Hello, $input.name', by: '$identity.id' })),
};
const textOf = (result: any) => result.content[0].text;

describe.each(['auto', 'legacy'] as const)('a client that negotiates as %s', (mode) => {
  async function serve(agents: Record<string, string | object>, options: any = {}) {
    const made = appWith(undefined, agents, {
      exposeModules: Object.keys(options.modules ?? {}),
      ...options,
    });
    const { url } = await listen(createMcpHandler(made.app, { identify }));
    /** It has listed the tools, so it holds each result to its schema. */
    async function as(authorization: string) {
      const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
      await client.connect(
        new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization } } }),
      );
      onTestFinished(() => client.close());
      const { tools } = await client.listTools();
      const use = (name: string, args = {}, more = {}): Promise<any> =>
        client.callTool({ name, arguments: args }, more);
      return { tools, names: tools.map(({ name }) => name), use };
    }
    return { ...made, as };
  }

  it('gets an agent with its schemas, and a structured result for its identity', async () => {
    const { tools, use } = await (await serve({ greet: GREET })).as('customer');
    expect(tools).toMatchObject([
      {
        name: 'greet',
        title: 'Greeter',
        description: 'Greets.',
        inputSchema: GREET.input,
        outputSchema: { required: ['text', 'by'] },
      },
    ]);
    const result = await use('greet', { name: 'a' });
    expect([result.structuredContent, JSON.parse(textOf(result))]).toEqual(
      Array(2).fill({ text: 'Hello, a', by: 'u1' }),
    );
    expect(await use('greet', { name: 1 })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/\/name.*INVALID_INPUT/) }],
    });
  });

  it('is offered only what is public, listed and allowed, and calls a module as @external', async () => {
    const who = (_: unknown, context: any) => ({ chain: context.callChain, id: context.identity.id });
    const rules = [
      {
        callers: ['@external'],
        targets: ['agent.staff', 'orders.wipe'],
        effect: 'allow',
        conditions: { roles: ['manager'] },
      },
      {
        callers: ['@external'],
        targets: ['agent.greet', 'agent.inner', 'agent.broken', 'orders.get', 'unlisted'],
        effect: 'allow',
      },
    ];
    const { as, app, logs } = await serve(
      {
        greet: GREET,
        staff: GREET,
        inner: { ...GREET, internal: true },
        broken: agent(step('a', 'nope', {})),
      },
      {
        rules,
        modules: { 'orders.get': who, 'orders.wipe': { approval: true, execute: who }, unlisted: who },
        exposeModules: ['orders.get', 'orders.wipe'],
      },
    );
    expect((await as('manager')).names).toEqual([
      'greet',
      'staff',
      'orders_get',
      'orders_wipe',
      'beddel_get_run',
    ]);
    const { names, use } = await as('customer');
    expect(names).toEqual(['greet', 'orders_get']);
    expect((await use('orders_get')).structuredContent).toEqual({ chain: ['orders.get'], id: 'u1' });
    for (const name of ['staff', 'orders_wipe'])
      expect(textOf(await use(name, { name: 'a' }))).toContain('ACL_DENIED');
    for (const name of ['inner', 'unlisted', 'broken', 'module/unlisted'])
      await expect(use(name)).rejects.toThrow('no such tool');
    expect((await app.runs.list()).runs).toEqual([]);
    expect(logs[0]![0]).toContain('`agent.broken` is not offered');
  });

  it('hears that a call waits, cannot approve it, and gets its outcome with nothing sensitive', async () => {
    const execute = vi.fn((input) => ({ to: input.email, _secret_ref: 'r1' }));
    const refund = {
      inputSchema: object({ email: EMAIL }),
      outputSchema: object({ to: EMAIL }),
      approval: { roles: ['manager'] },
      execute,
    };
    const { as, app, store, restart } = await serve({}, { modules: { refund } });
    const { use } = await as('customer');
    const asked = await use('refund', { email: 'u1@example.com' });
    const { runId } = asked.structuredContent;
    expect([asked.isError, asked.structuredContent.status, textOf(asked)]).toEqual([
      undefined,
      'waiting',
      expect.stringContaining(runId),
    ]);
    expect((await use('beddel_get_run', { runId, approved: true })).structuredContent).toEqual({
      runId,
      status: 'waiting',
    });
    expect((await as('manager')).names).toEqual(['refund', 'beddel_get_run']);
    expect(execute).not.toHaveBeenCalled();

    const [approval] = await app.approvals.list({ identity: manager });
    expect(approval).toMatchObject({
      moduleId: 'refund',
      input: { email: 'u1@example.com' },
      requestedBy: 'u1',
    });
    await restart().approvals.decide(approval!.id, { approved: true }, { identity: manager });
    expect((await use('beddel_get_run', { runId })).structuredContent).toEqual({
      runId,
      status: 'done',
      result: { to: '***REDACTED***', _secret_ref: '***REDACTED***' },
    });
    expect(execute.mock.calls).toMatchObject([
      [{ email: 'u1@example.com' }, { callChain: ['refund'] }, undefined],
    ]);
    expect(textOf(await (await as('stranger')).use('beddel_get_run', { runId }))).toContain('RUN_NOT_FOUND');
    expect((await store.entries(runId, 0)).join()).not.toContain('u1@example.com');
  });

  it("gets a streaming agent's text and none of its steps' results, also across a wait", async () => {
    const model = scriptedModel(() => ({ text: 'All is well' }));
    const steps = [
      template('notes', { margin: 40 }, { result: 'notes' }),
      step('say', 'chat', { prompt: 'Hi' }, { result: 'said' }),
    ];
    const { as, app } = await serve(
      { now: agent(...steps), later: agent(step('ok', 'approval', { message: 'Go?' }), ...steps) },
      { model },
    );
    const { use } = await as('customer');
    expect((await use('now')).structuredContent).toEqual({ text: 'All is well' });

    const decided = async (approved: boolean) => {
      const { runId } = (await use('later')).structuredContent;
      await app.approvals.decide(
        (await app.approvals.list({ identity: customer }))[0]!.id,
        { approved },
        { identity: customer },
      );
      return use('beddel_get_run', { runId });
    };
    expect((await decided(true)).structuredContent.result).toEqual({ text: 'All is well' });
    expect(await decided(false)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('APPROVAL_DENIED') }],
    });
  });

  it('gets results that fit their schemas when they are sealed, recursive or no object', async () => {
    const tree = {
      $defs: { n: { type: 'number' } },
      ...object({ n: { $ref: '#/$defs/n' }, more: { type: 'array', items: { $ref: '#' } } }),
    };
    const modules = {
      user: {
        outputSchema: object({ email: EMAIL, pin: { type: 'number', 'x-sensitive': true } }),
        execute: () => ({ email: 'u1@example.com', pin: 1234 }),
      },
      tree: {
        outputSchema: tree,
        approval: { when: () => false },
        execute: () => ({ n: 1, more: [{ n: 2, more: [] }] }),
      },
    };
    const agents = {
      list: { input: { type: 'array' }, ...agent(template('a', {})), return: '$input' },
      quote: { ...agent(call('u', 'user')), return: { line: 'To $stepResult.u.email' } },
    };
    const { use } = await (await serve(agents, { modules })).as('customer');
    expect((await use('user')).structuredContent).toEqual({ email: '***REDACTED***', pin: '***REDACTED***' });
    expect((await use('quote')).structuredContent).toEqual({ line: 'To ***REDACTED***' });
    expect((await use('tree')).structuredContent).toEqual({ n: 1, more: [{ n: 2, more: [] }] });
    expect((await use('list', { input: [1] })).structuredContent).toEqual(
      mode === 'auto' ? [1] : { result: [1] },
    );
  });

  it('is told only of errors that were written for it, and is held to the rate', async () => {
    const modules = {
      broken: () => Promise.reject(new Error('pg://user:pass@db')),
      closed: () => Promise.reject(new PublicError('We are closed.')),
    };
    const { as, logs } = await serve({}, { modules, limits: { rate: { runs: 2, per: '1h' } } });
    const { use } = await as('customer');
    const [, traceId] = /^Something went wrong on the server\. \(INTERNAL_ERROR, trace (.+)\)$/.exec(
      textOf(await use('broken')),
    )!;
    expect(logs).toMatchObject([[expect.stringContaining(traceId!), { message: 'pg://user:pass@db' }]]);
    expect(textOf(await use('closed'))).toContain('We are closed.');
    expect(textOf(await use('closed'))).toContain('RATE_LIMITED');
    const unready = await serve({}, { executor: () => Promise.reject(new Error('pg://user:pass@db')) });
    await expect(unready.as('customer')).rejects.toThrow(/^Something went wrong/);
  });

  it('is offered neither of two things with one name', async () => {
    const { as, logs } = await serve(
      { orders_get: GREET, greet: GREET },
      { modules: { 'orders.get': () => ({}) } },
    );
    expect((await as('customer')).names).toEqual(['greet']);
    expect(String(logs[0]![1])).toContain('Rename `agent.orders_get` and `orders.get`');
  });

  // An earlier revision cancels by a second request, which a stateless server cannot match to the first.
  it.runIf(mode === 'auto')('stops a run by cancelling its call', async () => {
    const [controller, aborted] = [new AbortController(), vi.fn()];
    const slow = (_: unknown, context: any) =>
      Promise.all([untilAborted(context, aborted), controller.abort()]);
    const { use } = await (await serve({}, { modules: { slow } })).as('customer');
    await expect(use('slow', {}, { signal: controller.signal })).rejects.toThrow();
    await vi.waitFor(() => expect(aborted).toHaveBeenCalled());
  });
});

describe('a request', () => {
  const LIST = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });
  const HEADERS = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    authorization: 'customer',
  };

  function send(headers: object, init = {}, options: object = { identify }) {
    const { app } = appWith(undefined, { greet: GREET }, { limits: { bodyBytes: 1000 } });
    const handler = createMcpHandler(app, {
      allowedHosts: ['shop.example'],
      allowedOrigins: ['https://admin.example'],
      ...options,
    });
    return handler(
      new Request('http://localhost/mcp', {
        method: 'POST',
        body: LIST,
        headers: { ...HEADERS, ...headers },
        ...init,
      }),
    );
  }

  it.each([
    [200, { host: 'shop.example:8443' }, {}],
    [200, { origin: 'https://admin.example' }, {}],
    [204, { origin: 'https://admin.example' }, { method: 'OPTIONS' }],
    [400, {}, { body: '{' }],
    [401, { authorization: 'nobody' }, {}],
    [403, { origin: 'https://other.example' }, {}],
    [403, { host: 'rebound.example', origin: 'http://rebound.example', 'x-forwarded-host': 'localhost' }, {}],
    [405, {}, { method: 'GET', body: undefined }],
    [413, {}, { body: LIST.padEnd(1001) }],
    [415, { 'content-type': 'text/plain' }, {}],
  ])('gets %i for %j', async (status, headers, init) => {
    expect((await send(headers, init)).status).toBe(status);
  });

  it('is let in without `identify`, but not under a misspelling of it', async () => {
    expect(await (await send({ authorization: '' }, {}, {})).text()).toContain('"greet"');
    expect(() => send({}, {}, { identity: identify })).toThrow('did you mean `identify`?');
  });
});
