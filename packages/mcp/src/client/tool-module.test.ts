import { compileSchema } from '@beddel/core-executor';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { inspect } from '@beddel/workflow-engine';
import { expect, it } from 'vitest';
import { agent, appWith, customer, failureOf, step, using, waiting } from '../../test/apps.ts';
import { httpServer, listen } from '../../test/servers.ts';

const asking = (...tools: unknown[]) => step('ask', 'llm', { prompt: 'Go', tools });

it('shows a model what the server says of a tool, less the pinned fields', async () => {
  const server = await httpServer();
  const toolCalls = [
    { name: 'mcp.docs.echo', input: { name: 'a', tenant: 'other' } },
    { name: 'mcp.docs.fail' },
  ];
  const model = scriptedModel([{ toolCalls }, { text: 'Done' }]);
  const main = agent(asking({ name: 'mcp.docs.echo', with: { tenant: '$identity.id' } }, 'mcp.docs.fail'));
  await appWith({ url: server.url }, { main }, { model }).app.run('main', {}, { identity: customer });

  expect(model.calls[0]!.tools![0]).toMatchObject({ name: 'mcp_docs_echo', description: 'Does echo.' });
  expect((model.calls[0]!.tools![0] as any).inputSchema.properties).toEqual({
    name: { type: 'string', nullable: true },
  });
  expect(server.calls.find(({ name }) => name === 'echo').input).toEqual({ name: 'a', tenant: 'u1' });
  const heard = JSON.stringify(model.calls[1]!.prompt);
  expect(heard).toContain('MCP_TOOL_FAILED');
  expect(heard).not.toContain('pg://');
});

it('neither offers nor reaches a tool that the caller may not use', async () => {
  const server = await httpServer();
  const model = scriptedModel([{ toolCalls: [{ name: 'mcp.docs.echo' }] }, { text: 'No' }]);
  const rules = [
    { callers: ['*'], targets: ['agent.*', 'model.*'], effect: 'allow' },
    { callers: ['*'], targets: ['mcp.docs.*'], effect: 'allow', conditions: { roles: ['manager'] } },
  ];
  const { app } = appWith({ url: server.url }, { main: agent(asking('mcp.docs.echo')) }, { model, rules });
  expect((await app.run('main', {}, { identity: customer })).toolCalls).toMatchObject([
    { error: { code: 'ACL_DENIED' } },
  ]);
  expect([model.calls[0]!.tools ?? [], server.requests]).toEqual([[], []]);
});

it('fails the step before a token is spent if the server is down or silent', async () => {
  const model = scriptedModel([]);
  const silent = await listen(() => new Promise(() => {}));
  const { app } = appWith(
    { url: silent.url, timeout: 300 },
    { main: agent(asking('mcp.docs.echo')) },
    { model },
  );
  expect(await failureOf(app.run('main'))).toMatchObject({ code: 'MODULE_TIMEOUT' });
  await silent.stop();
  expect(await failureOf(app.run('main'))).toMatchObject({ code: 'MCP_UNAVAILABLE' });
  expect(model.calls).toEqual([]);
});

it('resumes a run in another process with the server down, and offers the tools as they were', async () => {
  const server = await httpServer();
  const model = scriptedModel([
    { toolCalls: [{ name: 'mcp.docs.echo' }] },
    { toolCalls: [{ name: 'pay' }] },
    { text: 'Paid' },
  ]);
  const { app, restart, steps } = appWith(
    { url: server.url },
    { main: agent(...using('greet').workflow, asking('mcp.docs.echo', 'pay')) },
    { model, modules: { pay: { approval: true, execute: () => ({}) } } },
  );
  const runId = await waiting(app.run('main', { name: 'a' }));
  await server.stop();

  const other = restart({ steps: steps() });
  await other.approvals.decide((await other.approvals.list())[0]!.id, { approved: true });
  expect(await other.run('main', {}, { runId })).toMatchObject({
    text: 'Paid',
    toolCalls: [{ output: { got: {} } }, {}],
  });
  expect(model.calls[2]!.tools).toEqual(model.calls[0]!.tools);
});

it("lets an editor accept a named server's tools, and no other's", async () => {
  const { settings } = appWith({ command: 'node' }, {}, { modules: { pay: () => ({}) } });
  const text = JSON.stringify((await inspect(settings)).editorSchema());
  const schema = compileSchema(
    JSON.parse(text, (key, value) =>
      /^(patternErrorMessage|enumDescriptions|markdown.*)$/.test(key) ? undefined : value,
    ),
  );
  const accepts = async (tool: string) =>
    !(await schema.validate(agent(...using('echo').workflow, asking(tool)))).errors;
  expect([await accepts('mcp.docs.echo'), await accepts('pay'), await accepts('mcp.other.echo')]).toEqual([
    true,
    true,
    false,
  ]);
});
