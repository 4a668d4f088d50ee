import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it, vi } from 'vitest';
import { appWith, failureOf, using } from '../../../test/apps.ts';
import { httpServer, listen, STDIO } from '../../../test/servers.ts';

const AGENTS = { echo: using('echo'), hang: using('hang'), process: using('process'), crash: using('crash') };

function isRunning(pid: number) {
  try {
    // An orphan stays a zombie where nothing reaps it.
    return (
      process.kill(pid, 0) &&
      !(process.platform === 'linux' && readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z'))
    );
  } catch {
    return false;
  }
}

it('serves many runs from one session, with its headers, and ends it with the app', async () => {
  const server = await httpServer('sessions');
  const { app } = appWith({ url: server.url, headers: { authorization: 'Bearer k' } }, AGENTS);
  await Promise.all(Array.from({ length: 10 }, () => app.run('echo')));
  expect([server.count('initialize'), server.count('tools/list'), server.calls.length]).toEqual([1, 8, 10]);
  expect(new Set(server.requests.map(({ headers }) => headers.get('authorization')))).toEqual(
    new Set(['Bearer k']),
  );
  await app.close();
  expect(server.sessions.size).toBe(0);
});

it('makes a new session, unnoticed, when the server has forgotten the old one', async () => {
  const server = await httpServer('sessions');
  const { app } = appWith({ url: server.url }, AGENTS);
  await app.run('echo');
  server.sessions.clear();
  await app.run('echo');
  expect([server.count('initialize'), server.calls.length]).toEqual([2, 2]);
});

it.each(['stateless', 'sessions'])(
  'fails a call that is cut off, never repeats it, and connects again (%s)',
  async (kind) => {
    const server = await httpServer(kind);
    const { app } = appWith({ url: server.url }, AGENTS);
    const failure = failureOf(app.run('hang'));
    await vi.waitFor(() => expect(server.calls).toHaveLength(1), 10_000);
    await server.stop();
    expect(await failure).toMatchObject({ code: 'MCP_UNAVAILABLE' });
    await server.restart();
    await app.run('echo');
    expect(server.calls.map(({ name }) => name)).toEqual(['hang', 'echo']);
  },
);

it('names the status of a refusal, and follows no redirect to another origin', async () => {
  const elsewhere = await httpServer();
  const run = async (response: () => Response) =>
    failureOf(appWith({ url: (await listen(async () => response())).url }, AGENTS).app.run('echo'));
  expect((await run(() => new Response('No', { status: 401 }))).message).toContain('status 401');
  expect(await run(() => Response.redirect(elsewhere.url, 307))).toMatchObject({ code: 'MCP_UNAVAILABLE' });
  expect(elsewhere.requests).toEqual([]);
});

it('keeps one process, gives it none of our secrets, replaces it after a crash, and ends it with the app', async () => {
  vi.stubEnv('SHOP_KEY', 'k');
  const { app } = appWith({ ...STDIO, env: { GIVEN: '1' } }, AGENTS);
  const ask = async () => (await app.run('process')).data;
  const first = await ask();
  expect([(await ask()).pid, first.env.GIVEN, first.env.SHOP_KEY]).toEqual([first.pid, '1', undefined]);
  await failureOf(app.run('crash'));
  const { pid } = await ask();
  expect([pid === first.pid, isRunning(pid)]).toEqual([false, true]);
  await app.close();
  expect(isRunning(pid)).toBe(false);
});

it('says so when the command does not exist', async () => {
  const error = await failureOf(appWith({ command: 'no-such-mcp-server' }, AGENTS).app.run('echo'));
  expect([error.code, error.cause.reasons.join()]).toEqual([
    'MCP_UNAVAILABLE',
    expect.stringContaining('ENOENT'),
  ]);
});

/** Runs the built packages in a script that never calls `close`. */
async function script(docs: object, agentId: string) {
  const source = `
    import { mcpSteps } from '@beddel/mcp';
    import { createBeddel } from '@beddel/workflow-engine';
    const [agentsPath, docs, agentId] = JSON.parse(process.argv[1]);
    const app = createBeddel({ agentsPath, steps: mcpSteps({ servers: { docs } }) });
    console.log(JSON.stringify(await app.run(agentId).catch(({ code }) => code)));`;
  const args = [
    '--input-type=module',
    '-e',
    source,
    JSON.stringify([appWith(docs, AGENTS).folder, docs, agentId]),
  ];
  return JSON.parse(
    (await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname, timeout: 20_000 })).stdout,
  );
}

it('lets a script exit by itself, and leaves no process behind', async () => {
  expect(await script({ url: (await httpServer('sessions')).url }, 'echo')).toMatchObject({ success: true });
  expect(await script({ url: (await listen(() => new Promise(() => {}))).url, timeout: 1000 }, 'echo')).toBe(
    'MODULE_TIMEOUT',
  );
  const mute = { command: process.execPath, args: ['-e', 'setTimeout(() => {}, 30_000)'], timeout: 1000 };
  expect(await script(mute, 'echo')).toBe('MODULE_TIMEOUT');
  const { data } = await script({ ...STDIO, args: [...STDIO.args, '--stubborn'] }, 'process');
  await vi.waitFor(() => expect(isRunning(data.pid)).toBe(false), 5000);
});
