import { inspect } from 'node:util';
import { ACL, Executor, ModuleError, PublicError } from '@beddel/core-executor';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CHAT, ECHO, failureOf, HELLO, serve } from '../../test/agents.ts';
import { fakeGemini } from '../../test/gemini.ts';

const WORK = '\nworkflow: [{ id: work, type: work, config: {} }]';

it('answers alike for a path, an unknown agent and an internal one', async () => {
  const { post } = serve({ hidden: `\ninternal: true${ECHO}`, echo: ECHO });
  const answers = new Set();
  for (const agentId of ['../x', './echo', 'echo\0', 'nobody', 'hidden', 'constructor', 'x'.repeat(5000)]) {
    const { status, code, message } = await failureOf(post({ agentId }));
    expect([status, code]).toEqual([404, 'AGENT_NOT_FOUND']);
    answers.add(message);
  }
  expect(answers.size).toBe(1);
});

it("logs a broken file's diagnostics, tells the caller none of it, and serves the other agents", async () => {
  const { post, logged } = serve({
    broken: '\nworkflow: [{ id: secretStep, type: lmm, config: {} }]',
    echo: ECHO,
  });
  const failure = await failureOf(post({ agentId: 'broken' }));
  expect(failure).toMatchObject({ status: 500, code: 'AGENT_INVALID' });
  expect(JSON.stringify(failure)).not.toMatch(/secretStep|lmm|\.yaml/);
  expect(inspect(logged, { depth: 9 })).toContain('broken.yaml:2');
  expect(inspect(logged, { depth: 9 })).toContain(failure.traceId);
  expect((await post({ agentId: 'echo' })).status).toBe(200);
});

it.each([
  [new Error('pg://user:pass@db'), 500, 'INTERNAL_ERROR', false],
  [new ModuleError('DB_DOWN', 'pg://user:pass@db'), 500, 'DB_DOWN', false],
  [new PublicError('Sold out.'), 422, 'PUBLIC_ERROR', true],
  [new PublicError('Sold out.', { code: 'SOLD_OUT' }), 422, 'SOLD_OUT', true],
  [new ModuleError('BUDGET_EXCEEDED', 'The budget of 20 tokens is spent.'), 402, 'BUDGET_EXCEEDED', false],
  [new PublicError('Name a size.', { code: 'INVALID_INPUT' }), 400, 'INVALID_INPUT', true],
])('answers a step that throws %s with %i', async (error, status, code, told) => {
  const { post } = serve({ work: WORK }, { primitives: { work: () => Promise.reject(error) } });
  const failure = await failureOf(post({ agentId: 'work' }));
  expect(failure).toMatchObject({ status, code });
  expect(failure.message.includes(error.message)).toBe(told);
});

it('answers a denial with 403', async () => {
  const rule = { callers: ['*'], targets: ['*'], effect: 'allow', conditions: { roles: ['staff'] } } as const;
  const { post } = serve({ echo: ECHO }, { executor: new Executor({ acl: new ACL([rule]) }) });
  expect(await failureOf(post({ agentId: 'echo' }))).toMatchObject({ status: 403, code: 'ACL_DENIED' });
});

it('answers a list that is past the limit with 413', async () => {
  const step = '{ id: one, type: output-generator, config: { template: $item } }';
  const each = `\nworkflow: [{ id: all, type: foreach, config: { items: $input.list, steps: [${step}] } }]`;
  const response = serve({ each }, { limits: { items: 2 } }).post({ agentId: 'each', list: [1, 2, 3] });
  expect(await failureOf(response)).toMatchObject({ status: 413, code: 'TOO_MANY_ITEMS' });
});

it('answers a missed deadline with 504', async () => {
  const { post } = serve(
    { work: `\ntimeout: 10ms${WORK}` },
    { primitives: { work: () => new Promise(() => {}) } },
  );
  expect(await failureOf(post({ agentId: 'work' }))).toMatchObject({ status: 504, code: 'MODULE_TIMEOUT' });
});

it('asks the caller to come back when the instance is full', async () => {
  const [started, done] = [Promise.withResolvers<void>(), Promise.withResolvers<{ ok: true }>()];
  const work = () => {
    started.resolve();
    return done.promise;
  };
  const { post } = serve({ work: WORK }, { primitives: { work }, limits: { runs: 1 } });
  const first = post({ agentId: 'work' });
  await started.promise;

  const refused = await post({ agentId: 'work' });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  done.resolve({ ok: true });
  expect((await first).status).toBe(200);
  expect((await post({ agentId: 'work' })).status).toBe(200);
});

it.each([
  [429, 429, '7200'],
  [400, 502, null],
])("turns a provider's %i into %i, without its words", async (status, ours, retryAfter) => {
  // A random trace id has those four digits now and then.
  const ids = vi.spyOn(crypto, 'randomUUID').mockReturnValue('00000000-0000-4000-8000-000000000000');
  onTestFinished(() => ids.mockRestore());
  const error = { code: status, status: 'REFUSED', message: 'project 8841 is over quota' };
  const { gemini } = fakeGemini(() =>
    Response.json({ error }, { status, headers: { 'retry-after': '7200' } }),
  );
  const response = await serve({ chat: CHAT }, { gemini }).post({ agentId: 'chat', messages: HELLO });
  expect([response.status, response.headers.get('retry-after')]).toEqual([ours, retryAfter]);
  expect(await response.text()).not.toContain('8841');
});

it('names the method that it takes', async () => {
  const response = await serve({}).send(null, { method: 'GET' });
  expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
});
