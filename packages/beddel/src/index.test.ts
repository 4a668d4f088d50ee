import { join } from 'node:path';
import * as core from '@beddel/core-executor';
import * as bindings from '@beddel/decorator-bindings';
import * as llm from '@beddel/llm-primitives';
import * as adapter from '@beddel/next-adapter';
import * as engine from '@beddel/workflow-engine';
import * as beddel from 'beddel';
import * as client from 'beddel/client';
import { createBeddelHandler } from 'beddel/server';
import * as testing from 'beddel/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { agent, post, project } from '../test/project.ts';

const CHAT = agent('[{ id: answer, type: llm, config: { stream: true, messages: $input.messages } }]');
const messages = [{ role: 'user', parts: [{ type: 'text', text: 'Good morning' }] }];

it('has every name of the five packages, and no code for the client', () => {
  const names = [core, bindings, engine, llm, adapter].flatMap((entry) => Object.keys(entry));
  expect(Object.keys(beddel)).toEqual(expect.arrayContaining(names));
  expect(Object.keys(testing).sort()).toEqual(['memoryStore', 'scriptedModel', 'storeContract', 'testCase']);
  expect(Object.keys(client)).toEqual([]);
});

it('serves src/agents on Gemini with no options, once the key is set', async () => {
  const before = process.cwd();
  process.chdir(project({ 'src/agents/chat.yaml': CHAT }));
  const frame = { candidates: [{ content: { parts: [{ text: 'Morning!' }] }, finishReason: 'STOP' }] };
  const gemini = vi.fn(
    async (_url: unknown, _init: any) => new Response(`data: ${JSON.stringify(frame)}\n\n`),
  );
  vi.stubGlobal('fetch', gemini);
  vi.stubEnv('GOOGLE_GENERATIVE_AI_API_KEY', undefined);
  vi.stubEnv('GEMINI_API_KEY', undefined);
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllGlobals().unstubAllEnvs();
  });
  const handler = createBeddelHandler();

  const keyless = await handler(post({ agentId: 'chat', messages }));
  expect([keyless.status, await keyless.text()]).toEqual([500, expect.stringContaining('_API_KEY')]);

  vi.stubEnv('GEMINI_API_KEY', 'test-key');
  expect(await (await handler(post({ agentId: 'chat', messages }))).text()).toContain('"delta":"Morning!"');
  expect(new Headers(gemini.mock.calls[0]![1].headers).get('x-goog-api-key')).toBe('test-key');
});

it('executes a loaded file: to a response if it streams, and to a value if not', async () => {
  const root = project({ 'streams.yaml': CHAT, 'waits.yaml': CHAT.replace('true', 'false') });
  const providers = { google: () => testing.scriptedModel([{ text: 'Morning!' }]) };
  const execute = async (file: string) =>
    new beddel.WorkflowExecutor(await beddel.loadYaml(join(root, file)), { providers }).execute({ messages });

  expect(await ((await execute('streams.yaml')) as Response).text()).toContain('Morning!');
  expect(await execute('waits.yaml')).toMatchObject({ text: 'Morning!', usage: expect.any(Object) });
});

it('resolves references against a context made by hand', async () => {
  const context = { input: { messages }, variables: new Map([['order', { total: 12 }]]) };
  expect(beddel.resolveVariables('$input.messages', context)).toEqual(messages);
  const template = { due: '$stepResult.order.total' };
  expect(await beddel.handlerRegistry['output-generator']!({ template }, context)).toEqual({ due: 12 });
});

it('inspects an agent that uses the default steps', async () => {
  const inspection = await beddel.inspect({ agentsPath: project({ 'chat.yaml': CHAT }) });
  expect(inspection.mermaid('chat')).toContain('answer');
});
