import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { postgresStore } from '@beddel/store-postgres';
import { sqliteStore } from '@beddel/store-sqlite';
import type { RunStore } from '@beddel/workflow-engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { blocksOf } from '../../../../docs/test/blocks.ts';
import { freePort } from '../../../../scripts/services/programs.ts';
import { services } from '../../../../scripts/services/services.ts';
import { project } from '../project.ts';
import { BIN, startNode, until } from './processes.ts';

vi.setConfig({ testTimeout: 400_000 });

const DOCS = resolve(import.meta.dirname, '../../../../docs');
const blocks = [...blocksOf('docs/deploy.md', 'yaml'), ...blocksOf('docs/deploy.md', 'ts')];
const starts = blocks.flatMap(({ file }, index) => (file === 'beddel.config.ts' ? index : []));
const filesOf = (some: typeof blocks) => Object.fromEntries(some.map(({ file, text }) => [file, text]));

/** The page's shared files, and those of its nth setting, built by Next.js. */
async function build(setting: number, env: Record<string, string>) {
  const own = [...blocks.slice(0, starts[0]), ...blocks.slice(starts[setting], starts[setting + 1])];
  // Beside the docs, it finds the packages that their examples import.
  const root = mkdtempSync(join(DOCS, '.site-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    '.gitignore': '*',
    'package.json': '{ "type": "module" }',
    ...filesOf(own),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const next = startNode([join(DOCS, 'node_modules/next/dist/bin/next'), 'build'], root, {
    ...env,
    NEXT_TELEMETRY_DISABLED: '1',
  });
  expect(await next.ended).toBe(0);

  const standalone = join(root, '.next/standalone');
  async function serve() {
    const port = await freePort();
    const server = startNode([join(standalone, root.slice(dirname(DOCS).length), 'server.js')], root, {
      ...env,
      HOSTNAME: '127.0.0.1',
      PORT: `${port}`,
    });
    await server.printed(/Ready/);
    const origin = `http://127.0.0.1:${port}`;
    async function remind(after: string): Promise<string> {
      const response = await fetch(`${origin}/api/beddel/chat`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ agentId: 'remind', task: 'tea', after }),
      });
      expect(response.status).toBe(202);
      return (await response.json()).runId;
    }
    return { ...server, origin, remind };
  }
  return { root, standalone, serve };
}

function watch(store: RunStore) {
  onTestFinished(() => store.close());
  return async (runId: string) => (await store.run(runId))?.outcome?.includes('Time for tea');
}

it('shows a container that takes up its runs after a restart, with no request', async () => {
  const file = join(project({}), 'runs.db');
  const { serve } = await build(0, { RUNS_DB: file, NEXT_MANUAL_SIG_HANDLE: 'true' });
  const first = await serve();
  const runId = await first.remind('3s');
  expect(await first.stop('SIGTERM')).toBe(0);
  await serve();
  const isDone = watch(sqliteStore(file));
  await until(() => isDone(runId));
});

it('shows a serverless app whose cron route ends a sleep', async () => {
  const { pgbouncerUrl } = services();
  const { serve } = await build(1, { DATABASE_URL: pgbouncerUrl, CRON_SECRET: 'open' });
  const { origin, remind } = await serve();
  const runId = await remind('2s');
  const cron = (secret: string) =>
    fetch(`${origin}/api/cron`, { headers: { authorization: `Bearer ${secret}` } });
  expect((await cron('shut')).status).toBe(401);
  await until(async () => (await (await cron('open')).json()).continued === 1);
  expect(await watch(postgresStore(pgbouncerUrl))(runId)).toBe(true);
});

it("shows a fleet whose Next.js build has none of the worker's code, and both kinds of worker", async () => {
  const env = { DATABASE_URL: services().postgresUrl, TEMPORAL_ADDRESS: services().temporalAddress };
  const { root, standalone, serve } = await build(2, env);
  const temporal = globSync('node_modules/.pnpm/@temporalio*', { cwd: standalone });
  expect(temporal.filter((name) => /worker|core-bridge/.test(name))).toEqual([]);

  const web = await serve();
  const isDone = watch(postgresStore(env.DATABASE_URL));
  const readme = filesOf(blocksOf('packages/temporal/README.md', 'ts'));
  expect(readme['beddel.config.ts']).toBe(blocks[starts[2]!]!.text);
  writeFileSync(join(root, 'worker.ts'), readme['worker.ts']!);
  for (const args of [[BIN, 'worker', '--slots', '50'], ['worker.ts']]) {
    const worker = startNode(args, root, env);
    await worker.printed(/Ready for runs/);
    const runId = await web.remind('2s');
    await until(() => isDone(runId));
    expect(await worker.stop('SIGTERM')).toBe(0);
  }
  // Recovery would have made up for a client that does not work in the bundle.
  expect(web.log()).not.toMatch(/error/i);
});
