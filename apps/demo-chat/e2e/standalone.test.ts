import { execFile } from 'node:child_process';
import { mkdtemp, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { APP, startApp } from './server.ts';

const run = promisify(execFile);

it('serves from a standalone build that was moved away from its sources', { timeout: 600_000 }, async () => {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'beddel-standalone-')));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  const [project, moved] = [join(root, 'project'), join(root, 'moved')];

  // Next.js traces a linked workspace package more closely than an installed one, which would hide a missing file.
  await run('pnpm', ['--filter', 'demo-chat', 'deploy', '--prefer-offline', project], { cwd: APP });
  expect(await realpath(join(project, 'node_modules/beddel'))).toContain(join(project, 'node_modules'));

  const config = join(project, 'next.config.ts');
  await writeFile(
    config,
    (await readFile(config, 'utf8')).replace('NextConfig = {', "$& output: 'standalone',"),
  );
  const build = await run(process.execPath, ['next.ts', 'build'], {
    cwd: project,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  expect(build.stdout + build.stderr).not.toMatch(/warning/i);
  await rename(join(project, '.next/standalone'), moved);
  await rm(project, { recursive: true });

  await using app = await startApp({ HOSTNAME: '127.0.0.1' }, root, [join(moved, 'server.js')]);
  expect(await (await app.ask('List my orders')).text()).toContain('Burr grinder');
  expect(await (await app.ask('Show all customers')).text()).toContain('ACL_DENIED');
  expect(await (await fetch(app.url)).text()).toContain('Refunds specialist');
});
