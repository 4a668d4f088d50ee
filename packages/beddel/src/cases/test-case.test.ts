import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordCase } from '@beddel/workflow-engine/cases';
import { parseYaml } from '@beddel/yaml-source';
import { createBeddel, createIdentity, module } from 'beddel';
import { memoryStore, scriptedModel, testCase } from 'beddel/testing';
import { expect, it, vi } from 'vitest';
import { project } from '../../test/project.ts';
import { withDefaults } from '../defaults/with-defaults.ts';

/** A case as the first release wrote it, beside its agent. It is never written again. */
const FORMAT_1 = new URL('../../test/format-1/', import.meta.url);
const DESK = readFileSync(new URL('desk.yaml', FORMAT_1), 'utf8');

function desk(agent = DESK) {
  const root = project({ 'desk.yaml': agent });
  const effect = vi.fn(() => ({ refunded: 20, email: 'ann@example.com' }));
  const refund = module({
    id: 'orders.refund',
    description: 'Refunds an order.',
    inputSchema: {
      type: 'object',
      properties: { orderId: { type: 'string' }, reference: { type: 'string' } },
    },
    outputSchema: { type: 'object', properties: { email: { type: 'string', 'x-sensitive': true } } },
    approval: { roles: ['manager'] },
    execute: effect,
  });
  const fast = scriptedModel(({ prompt, responseFormat }) => {
    const usage = { inputTokens: 50, outputTokens: 10 };
    if (responseFormat?.type === 'json') return { output: { intent: 'refund' }, usage };
    const email = /sealed_\w+/.exec(JSON.stringify(prompt.at(-1)))?.[0];
    if (email) return { text: `Refunded.\nThe receipt goes to ${email}.`, usage };
    return {
      toolCalls: [{ name: 'orders.refund', input: { orderId: 'A1' }, toolCallId: crypto.randomUUID() }],
      usage,
    };
  });
  const log = vi.fn();
  const onApproval = vi.fn();
  const options = { agentsPath: root, modules: [refund], models: { fast }, callbacks: { log }, onApproval };
  const file = join(root, 'refund.case.yaml');
  const activity = () =>
    [effect.mock.calls, log.mock.calls, onApproval.mock.calls, fast.calls].map((each) => each.length);

  /** Has a new visitor send two messages, and records the second. */
  async function record() {
    const stored = { ...options, store: memoryStore(), scheduler: {} };
    const app = createBeddel(stored);
    const chat = {
      chatId: crypto.randomUUID(),
      identity: createIdentity({ id: crypto.randomUUID(), type: 'anonymous' }),
    };
    let runId = '';
    for (const messages of ['Refund A1, please.', 'And once more.']) {
      await (await app.respond('desk', { messages }, { ...chat, chat: true })).text();
      const identity = createIdentity({ id: 'm1', roles: ['manager'] });
      const [approval] = await app.approvals.list({ identity });
      runId = approval!.runId;
      await app.approvals.decide(approval!.id, { approved: true }, { identity });
      await app.run('desk', {}, { runId });
    }
    await recordCase(file, runId, withDefaults(stored));
    return readFileSync(file, 'utf8');
  }
  const rewrite = (from: string, to: string) =>
    writeFileSync(join(root, 'desk.yaml'), agent.replace(from, to));
  return { options, file, record, rewrite, activity };
}

it('records a turn of a chat as the same text each time, and replays it with nothing of the app running', async () => {
  const { options, file, record, activity } = desk();
  const text = await record();
  expect(await record()).toBe(text);
  expect(text).not.toContain('ann@example.com');
  // Once in the input, and once in the first prompt that has it.
  expect(text.match(/Refund A1, please/g)).toHaveLength(2);

  const before = activity();
  await testCase(file, options);
  expect(activity()).toEqual(before);
});

it('passes a case of the first format', async () => {
  await expect(testCase(new URL('refund.case.yaml', FORMAT_1), desk().options)).resolves.toBeUndefined();
});

it('rejects with the lines of a prompt that have changed, until they are accepted', async () => {
  const { options, file, record, rewrite } = desk();
  await record();
  rewrite("a shop's desk", 'a bank');
  await expect(testCase(file, options)).rejects.toMatchObject({
    code: 'CASE_CHANGED',
    message: expect.stringMatching(/- +You work at a shop's desk\.\n +\+ +You work at a bank\.\n/),
  });
  await testCase(file, options, { update: true });
  await testCase(file, options);
});

it('shows a changed tool offer', async () => {
  const { options, file, record, rewrite } = desk();
  await record();
  rewrite('name: orders.refund,', 'name: orders.refund, description: Gives money back.,');
  await expect(testCase(file, options)).rejects.toThrow(/\+ +description: Gives money back\./);
});

it('holds a replay to a lower budget, and needs a new recording for a higher one that was reached', async () => {
  const { options, file, record, rewrite } = desk();
  await record();
  rewrite('modelCalls: 4', 'modelCalls: 2');
  await expect(testCase(file, options)).rejects.toThrow(/\+ +code: BUDGET_EXCEEDED/);
  await testCase(file, options, { update: true });
  await testCase(file, options);
  rewrite('modelCalls: 4', 'modelCalls: 3');
  await expect(testCase(file, options, { update: true })).rejects.toMatchObject({
    code: 'CASE_STALE',
    message: expect.stringContaining('a budget that has changed'),
  });
});

it('asks nobody for a tool that is described at run time', async () => {
  const describe = vi.fn(async () => ({ description: 'Looks it up.', inputSchema: { type: 'object' } }));
  const tool = { moduleId: 'mcp.docs.find', execute: () => ({}), describe };
  const tools = { get: (name: string) => (name === 'find' ? tool : undefined), names: () => ['find'] };
  const root = project({
    'ask.yaml': 'workflow: [{ id: a, type: llm, config: { model: fast, prompt: Hi, tools: [find] } }]',
  });
  const options = {
    agentsPath: root,
    models: { fast: scriptedModel([{ text: 'Hello.' }]) },
    steps: [{ type: 'remote', configSchema: {}, tools } as any],
    store: memoryStore(),
    scheduler: {},
  };
  const file = join(root, 'ask.case.yaml');
  await createBeddel(options).run('ask', {}, { runId: 'r1' });
  await recordCase(file, 'r1', withDefaults(options));
  await testCase(file, options);
  expect(describe).toHaveBeenCalledOnce();
});

it('replays fallbacks, repairs, bad arguments and an agent as a tool, and writes a shared prompt once', async () => {
  const system = 'Sort each review with care. '.repeat(8).trim();
  const root = project({
    'helper.yaml': `input: { type: object, required: [q], properties: { q: { type: string } } }
workflow: [{ id: a, type: llm, config: { model: fast, prompt: "Help: $input.q" } }]`,
    'sort.yaml': `workflow:
  - id: each
    type: foreach
    config:
      items: [good, bad, ugly]
      onError: collect
      steps:
        - id: one
          type: llm
          config:
            model: down
            fallback: fast
            system: ${system}
            prompt: $item
            tools: [agent.helper, calculator]
            output: { type: object, required: [stars], properties: { stars: { type: number } } }`,
  });
  const fast = scriptedModel(async ({ text, prompt }) => {
    await new Promise((resolve) => setTimeout(resolve, Math.random() * 5));
    const usage = { inputTokens: 1, outputTokens: 1 };
    if (text === 'ugly') return { error: { statusCode: 400 } };
    if (text.startsWith('Help')) return { text: 'Helped.', usage };
    if (prompt.length > 2) return { output: prompt.at(-1)?.role === 'tool' ? {} : { stars: 3 }, usage };
    const calls = [
      ['agent.helper', { q: text }],
      ['agent.helper', {}],
      ['calculator', { expression: '1/0' }],
      ['nothing', {}],
    ] as const;
    return { toolCalls: calls.map(([name, input]) => ({ name, input })), usage };
  });
  const down = scriptedModel(() => ({ error: { statusCode: 401 } }));
  const logger = { warn() {}, error() {} };
  const options = { agentsPath: root, models: { fast, down }, store: memoryStore(), scheduler: {}, logger };
  const file = join(root, 'sort.case.yaml');
  const texts = new Set<string>();
  for (const runId of [crypto.randomUUID(), crypto.randomUUID()]) {
    const result: any = await createBeddel(options).run('sort', {}, { runId });
    await recordCase(file, runId, withDefaults(options));
    const text = readFileSync(file, 'utf8');
    const anyId = (value: unknown) => JSON.stringify(value).replace(/call_[\d_]+/g, 'id');
    expect(anyId((parseYaml(text, { file }).value as any).result)).toBe(anyId(result));
    expect(result).toMatchObject({ results: [{ output: { stars: 3 } }, {}], errors: [{ index: 2 }] });
    texts.add(text);
  }
  expect([...texts].map((text) => text.split(system).length - 1)).toEqual([1]);
  await testCase(file, options);
});
