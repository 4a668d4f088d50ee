import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

export const APP = join(import.meta.dirname, '..');

/** Set and empty, so that neither the shell's keys nor those in .env.local can reach a real model. */
const NO_SETTINGS = Object.fromEntries(
  [
    'HOST',
    'GEMINI_API_KEY',
    'GOOGLE_GENERATIVE_AI_API_KEY',
    'GEMINI_MODEL',
    'GEMINI_BASE_URL',
    'OPENAI_BASE_URL',
    'OPENAI_MODEL',
    'OPENAI_API_KEY',
  ].map((name) => [name, '']),
);

export async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

async function freePort() {
  await using server = createServer();
  return await listen(server);
}

/** Starts a production build, by default the one that `npm start` serves, on data of its own. */
export async function startApp(env: Record<string, string> = {}, cwd = APP, args = ['next.ts', 'start']) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const data = await mkdtemp(join(tmpdir(), 'beddel-desk-'));
  let output = '';
  let kill: () => Promise<unknown>;

  async function start() {
    const child = spawn(process.execPath, args, {
      cwd,
      env: {
        ...process.env,
        ...NO_SETTINGS,
        NODE_ENV: 'production',
        PORT: String(port),
        DATA_DIR: data,
        ...env,
      },
    });
    const exited = once(child, 'close');
    kill = () => {
      child.kill('SIGKILL');
      return exited;
    };
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += text;
          if (text.includes('Ready in')) resolve();
        });
      }
      exited.then(() => reject(new Error(`The server exited:\n${output}`)));
    });
    // Next.js says that it is ready before it has loaded the app, which may yet fail.
    await fetch(url, { method: 'HEAD' }).catch(async (cause) => {
      await kill();
      throw new Error(`The server does not answer:\n${output}`, { cause });
    });
  }
  await start();

  return {
    url,
    data,
    start,
    kill: () => kill(),
    output: () => output,
    ask: (text: string, headers: Record<string, string> = {}) =>
      fetch(`${url}/api/beddel/chat`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ agentId: 'assistant', messages: [{ role: 'user', content: text }] }),
      }),
    /** The money that has moved. */
    refunds() {
      using shop = new DatabaseSync(join(data, 'shop.db'), { timeout: 5000 });
      return shop.prepare('SELECT orderId, cents, receiptTo FROM refunds').all();
    },
    async [Symbol.asyncDispose]() {
      await kill();
      await rm(data, { recursive: true });
    },
  };
}
