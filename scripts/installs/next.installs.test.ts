import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, it, vi } from 'vitest';
import { emptyApp } from './harness/app.ts';
import { fromManual } from './harness/manual.ts';

const { root, oldestNode } = inject('ground');
const createNextApp = join(import.meta.dirname, 'node_modules/.bin/create-next-app');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

describe('a new Next.js app, built standalone and moved', async () => {
  const app = await emptyApp('next-app');
  const moved = join(root, 'moved');
  const stop = new AbortController();
  let api = '';
  const post = (body: object) =>
    fetch(api, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });

  beforeAll(async () => {
    // `--empty` is the template that downloads no font.
    await app.run(
      `"${createNextApp}" . --yes --empty --ts --app --src-dir --no-tailwind --no-linter --use-npm --skip-install --disable-git`,
      { XDG_CONFIG_HOME: join(root, 'config') },
    );
    app.addTarballs();
    await app.run(fromManual('Install with npm'));
    await app.run(fromManual('Next.js'));
    app.write('next.config.ts', fromManual('Next.js', 'ts'));
    // The shop's config gives the agent that `init` wrote a model too.
    app.add('shop');
    for (const script of ['main.ts', 'misuse.ts']) rmSync(join(app.folder, script));
    await app.run('npm ls --all && npx --no beddel check && npm run build');

    renameSync(join(app.folder, '.next/standalone'), moved);
    rmSync(app.folder, { recursive: true });
    const port = await freePort();
    api = `http://127.0.0.1:${port}/api/beddel/chat`;
    spawn(oldestNode, [join(moved, 'server.js')], {
      cwd: root,
      env: { PORT: String(port), HOSTNAME: '127.0.0.1' },
      stdio: ['ignore', 'ignore', 'inherit'],
      signal: stop.signal,
      killSignal: 'SIGKILL',
    }).on('error', () => {});
    await vi.waitFor(() => fetch(`${api}/threads`), { timeout: 120_000, interval: 200 });
  });
  afterAll(() => stop.abort());

  it('streams the agent that `beddel init` wrote', async () => {
    const response = await post({ agentId: 'assistant', messages: 'What is 17 * 23?' });
    const chunks = [...(await response.text()).matchAll(/^data: (\{.*)$/gm)].map(([, json]) =>
      JSON.parse(json!),
    );
    expect(chunks).toContainEqual(
      expect.objectContaining({ type: 'tool-output-available', output: { result: 391 } }),
    );
    expect(chunks.at(-1).type).toBe('finish');
  });

  it('runs an agent with a tool', async () => {
    const response = await post({ agentId: 'quote', messages: 'What do three bags cost?' });
    expect(await response.json()).toMatchObject({ text: 'That makes 42.' });
  });

  it('keeps a durable run in the default store', async () => {
    const response = await post({ agentId: 'refund', orderId: 'A2' });
    const { runId } = await response.json();
    const cookie = response.headers.getSetCookie()[0]!.split(';')[0]!;
    const stored = await fetch(`${api}/runs/${runId}`, { headers: { cookie } });
    expect(await stored.json()).toMatchObject({ agentId: 'refund', status: 'waiting' });
    expect(existsSync(join(moved, '.beddel/runs.db'))).toBe(true);
  });
});
