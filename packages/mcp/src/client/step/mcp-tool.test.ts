import { format } from 'node:util';
import { mcpSteps } from '@beddel/mcp';
import { expect, it, vi } from 'vitest';
import { agent, appWith, customer, failureOf, manager, step, using, waiting } from '../../../test/apps.ts';
import { httpServer, STDIO } from '../../../test/servers.ts';
import { HOSTILE } from '../../../test/tools.ts';

const at = (url: string) => using('echo', { server: undefined, url });

it.each(['stateless', 'sessions', 'stdio'])(
  'gives text, structured content or blocks as data (%s)',
  async (kind) => {
    const docs = kind === 'stdio' ? STDIO : { url: (await httpServer(kind)).url };
    const { app } = appWith(docs, { greet: using('greet'), echo: using('echo'), picture: using('picture') });
    expect(await app.run('greet', { name: '$env.KEY' })).toEqual({ success: true, data: 'Hello\n$env.KEY' });
    expect(await app.run('echo', { n: 1 })).toEqual({ success: true, data: { got: { n: 1 } } });
    expect((await app.run('picture')).data).toMatchObject([
      { type: 'text' },
      { type: 'image', data: 'AA==' },
    ]);
  },
);

it('is checked without a connection', async () => {
  const server = await httpServer();
  const rules = [
    { callers: ['*'], targets: ['mcp.docs.greet'], effect: 'deny' },
    { callers: ['*'], targets: ['*'], effect: 'allow' },
  ];
  const { app } = appWith(
    { url: server.url, tools: { picture: { annotations: { readonly: true } } } },
    {
      a: using('echo', { server: 'dcos' }),
      b: using('echo', { server: undefined }),
      c: using('echo', { url: server.url }),
      d: using('greet'),
      e: using('echo', {}, { retry: { attempts: 2 } }),
      f: at('file:///tools'),
      g: agent(step('ask', 'llm', { prompt: 'Hi', tools: ['mcp.dcos.echo'] })),
      ok: using('picture', {}, { retry: { attempts: 2 } }),
    },
    { rules },
  );
  expect((await app.check()).map(({ code }) => code)).toEqual([
    'unknown-server',
    'missing-key',
    'conflicting-keys',
    'acl-denied',
    'unsafe-retry',
    'invalid-value',
    'unknown-tool',
  ]);
  expect(server.requests).toEqual([]);
});

it.each([
  '$input.url',
  'https://$input.host/mcp',
  'https://mcp.example$input.rest',
  'https://mcp.example:${{ input.port }}/',
  '$env.URL',
])('refuses the url %s, in which a value could choose the host', async (url) => {
  const { app } = appWith(undefined, { main: at(url) }, { env: ['URL'] });
  expect(await app.check()).toMatchObject([{ code: 'dynamic-host' }]);
});

it("fills a url's path, under the id of its host, and lets no value change the rest", async () => {
  const server = await httpServer();
  const rules = [{ callers: ['*'], targets: ['agent.*', `mcp.${server.host}.echo`], effect: 'allow' }];
  const { app } = appWith(undefined, { main: at(`${server.url}/$input.repo/tools?v=1`) }, { rules });
  await app.run('main', { repo: 'a/b c' });
  for (const repo of ['..', 'a/%2E./b', '.\t.', 'a?', 'a#', 'a\\b', 'a&v=2'])
    expect(await failureOf(app.run('main', { repo }))).toMatchObject({ code: 'INVALID_INPUT' });
  expect(new Set(server.requests.map(({ url }) => url))).toEqual(
    new Set([`${server.url}/a/b%20c/tools?v=1`]),
  );
});

it.each([
  ['fail', 'MCP_TOOL_FAILED', 'The tool `fail` of the MCP server `docs` reported an error.'],
  ['refuse', 'MCP_FAILED', 'The MCP server `docs` refused the request, with the code -32603.'],
  ['crash', 'MCP_UNAVAILABLE', 'The MCP server `docs` cannot be reached, or broke off.'],
])("keeps the server's words from the client, and logs them as a value (%s)", async (tool, code, message) => {
  const { app, logs } = appWith(STDIO, { main: using(tool) });
  expect(app.explain(await failureOf(app.run('main')), 't')).toEqual({ code, message, traceId: 't' });
  const printed = logs.map((line) => format(...line)).join('\n');
  expect(printed).toContain('pg://user:pass@db');
  expect(printed).not.toContain('\u001b');
  expect(printed).not.toMatch(/^beddel: a forged line/m);
});

it("quotes a tool's error where the options make it public", async () => {
  const { app } = appWith({ url: (await httpServer()).url, publicErrors: true }, { main: using('fail') });
  expect(app.explain(await failureOf(app.run('main')), 't').message).toContain(JSON.stringify(HOSTILE));
});

it('leaves `success: false` under `onError: continue`, and logs why', async () => {
  const main = using('fail', {}, { onError: 'continue' });
  const { app, logs } = appWith({ url: (await httpServer()).url }, { main });
  expect(await app.run('main')).toEqual({ success: false, data: null });
  expect(logs).toMatchObject([[expect.stringContaining('MCP_TOOL_FAILED'), {}]]);
});

it('names a tool that the server lacks, and stops reading a list that has no end', async () => {
  const run = async (endless: boolean) =>
    failureOf(
      appWith({ url: (await httpServer('stateless', { endless })).url }, { main: using('ecoh') }).app.run(
        'main',
      ),
    );
  expect(await run(false)).toMatchObject({ code: 'MCP_TOOL_NOT_FOUND', cause: { didYouMean: 'echo' } });
  expect(await run(true)).toMatchObject({
    code: 'MCP_FAILED',
    message: expect.stringContaining('200 pages'),
  });
});

it.each(['stateless', 'sessions'])('cancels a slow call on the server too (%s)', async (kind) => {
  const server = await httpServer(kind);
  const { app } = appWith(
    { url: server.url },
    { warm: using('echo'), main: using('hang', { timeout: 500 }) },
  );
  await app.run('warm');
  expect(await failureOf(app.run('main'))).toMatchObject({ code: 'MODULE_TIMEOUT' });
  await vi.waitFor(() =>
    expect(server.calls.at(-1)).toMatchObject({ name: 'hang', signal: { aborted: true } }),
  );
});

it('waits for approval where the options ask for it, and only then connects', async () => {
  const server = await httpServer();
  const tools = { '*': { approval: { roles: ['manager'] } }, echo: { description: 'Echoes.' } };
  const { app } = appWith({ url: server.url, tools }, { main: using('echo') });
  const runId = await waiting(app.run('main', { n: 1 }, { identity: customer }));
  const [approval] = await app.approvals.list({ identity: manager });
  expect([approval, server.requests]).toMatchObject([{ moduleId: 'mcp.docs.echo', input: { n: 1 } }, []]);
  await app.approvals.decide(approval!.id, { approved: true }, { identity: manager });
  expect(await app.run('main', {}, { runId })).toMatchObject({ data: { got: { n: 1 } } });
  expect(server.calls).toHaveLength(1);
});

it('opens a sealed value only for a field that the options mark', async () => {
  const server = await httpServer();
  const input = {
    type: 'object',
    required: ['email'],
    properties: { email: { type: 'string', 'x-sensitive': true } },
  };
  const sending = (tool: string) => ({ input, ...using(tool, { arguments: { email: '$input.email' } }) });
  const { app } = appWith(
    { url: server.url, tools: { echo: { inputSchema: input } } },
    { marked: sending('echo'), plain: sending('greet') },
  );
  await app.run('marked', { email: 'u1@example.com' });
  await app.run('plain', { email: 'u1@example.com' });
  expect(server.calls.map(({ input }) => input.email)).toEqual([
    'u1@example.com',
    expect.stringMatching(/^sealed_/),
  ]);
});

it('holds data to the schema that the options give, and seals what it marks', async () => {
  const outputSchema = { type: 'object', required: ['got'], properties: { got: { 'x-sensitive': true } } };
  const docs = { url: (await httpServer()).url, tools: { '*': { outputSchema } } };
  const { app } = appWith(docs, { echo: using('echo'), greet: using('greet') });
  expect(await (await app.respond('echo', { n: 1 })).json()).toEqual({
    success: true,
    data: { got: '***REDACTED***' },
  });
  expect(await failureOf(app.run('greet'))).toMatchObject({ code: 'SCHEMA_VALIDATION_ERROR' });
});

it.each([
  [{ docs: { url: 'https://mcp.example', tools: { pay: { aproval: true } } } }, 'did you mean `approval`?'],
  [{ docs: { url: 'https://mcp.example', command: 'node' } }, 'either `url` or `command`'],
  [{ docs: { url: undefined } }, 'has a `url` that is not'],
  [{ docs: { command: 'node', timeout: 'soon' } }, '`timeout`'],
  [{ 'a.b': { command: 'node' } }, 'needs a name'],
])('refuses options that cannot mean what they say: %j', (servers, message) => {
  expect(() => mcpSteps({ servers } as any)).toThrow(message);
});
