import { existsSync } from 'node:fs';
import { createBeddel, sqliteStore } from 'beddel';
import { createBeddelHandler } from 'beddel/server';
import { memoryStore } from 'beddel/testing';
import { beforeEach, expect, it, vi } from 'vitest';
import { agent, post, project } from '../../test/project.ts';

const PLAIN = agent('[{ id: a, type: output-generator, config: { template: { ok: true } } }]');
const ASKS = agent('[{ id: a, type: approval, config: { message: Sure? } }]');

beforeEach(() => {
  const before = process.cwd();
  process.chdir(project({ 'src/agents/plain.yaml': PLAIN, 'src/agents/asks.yaml': ASKS }));
  return () => {
    process.chdir(before);
    vi.unstubAllEnvs().unstubAllGlobals().restoreAllMocks();
  };
});

async function statusOfWaitingRun(env: Record<string, string>, options = {}) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const handler = createBeddelHandler(options);
  expect((await handler(post({ agentId: 'plain' }))).status).toBe(200);
  const response = await handler(post({ agentId: 'asks' }));
  await handler.app.close();
  return response.ok ? response.status : (await response.json()).error.message;
}

it('loads no SQLite for an agent that is not journaled, also under a rate limit', async () => {
  const load = vi.spyOn(process, 'getBuiltinModule');
  const handler = createBeddelHandler({ limits: { rate: { runs: 5, per: '1m' } } });
  expect((await handler(post({ agentId: 'plain' }))).status).toBe(200);
  expect([load.mock.calls.flat().includes('node:sqlite'), existsSync('.beddel')]).toEqual([false, false]);

  expect((await handler(post({ agentId: 'asks' }))).status).toBe(202);
  expect([load.mock.calls.flat().includes('node:sqlite'), existsSync('.beddel/runs.db')]).toEqual([
    true,
    true,
  ]);
  await handler.app.close();
});

it('opens the file once for two copies of the package, and one goes on when the other has closed', async () => {
  vi.resetModules();
  const copy = await import('beddel');
  expect(copy.createBeddel).not.toBe(createBeddel);
  const load = vi.spyOn(process, 'getBuiltinModule');
  const [first, second] = [createBeddel(), copy.createBeddel()];

  const { runId } = await first.run('asks').catch((error) => error);
  const [approval] = await second.approvals.list();
  expect(load.mock.calls.filter(([name]) => name === 'node:sqlite')).toHaveLength(1);
  await first.close();
  await second.approvals.decide(approval!.id, { approved: true });
  expect(await second.run('asks', {}, { runId })).toMatchObject({ approved: true });
  await second.close();
});

it.each([
  { VERCEL: '1', VERCEL_ENV: 'preview' },
  { AWS_LAMBDA_FUNCTION_NAME: 'chat', NODE_ENV: 'development' },
  { AWS_LAMBDA_FUNCTION_NAME: 'chat', NETLIFY_LOCAL: 'false' },
  { NETLIFY: 'true' },
  { K_SERVICE: 'chat' },
  { FUNCTIONS_WORKER_RUNTIME: 'node' },
])('has no default store under %j', async (env) => {
  expect(await statusOfWaitingRun(env as never)).toContain('`store`');
  expect(existsSync('.beddel')).toBe(false);
});

it('has none in a Cloudflare Worker', async () => {
  vi.stubGlobal('navigator', { userAgent: 'Cloudflare-Workers' });
  expect(await statusOfWaitingRun({})).toContain('`store`');
});

it.each([
  { VERCEL: '1', VERCEL_ENV: 'development' },
  { VERCEL: '1', VERCEL_ENV: 'production', NODE_ENV: 'development' },
  { NETLIFY: 'true', NETLIFY_DEV: 'true' },
  { AWS_LAMBDA_FUNCTION_NAME: 'chat', AWS_SAM_LOCAL: 'true' },
  { K_SERVICE: 'chat', FUNCTIONS_EMULATOR: 'true' },
  { FUNCTIONS_WORKER_RUNTIME: 'node', AZURE_FUNCTIONS_ENVIRONMENT: 'Development' },
])("has one on a host's local server, under %j", async (env) => {
  expect(await statusOfWaitingRun(env as never)).toBe(202);
});

it('takes a store that is given, anywhere', async () => {
  expect(await statusOfWaitingRun({}, { store: memoryStore() })).toBe(202);
  expect(await statusOfWaitingRun({ K_SERVICE: 'chat' }, { store: sqliteStore('volume/runs.db') })).toBe(202);
  expect([existsSync('.beddel'), existsSync('volume/runs.db')]).toEqual([false, true]);
});
