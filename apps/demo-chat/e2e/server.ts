import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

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

/** Starts a production build: by default, the one that `npm start` serves. */
export async function startApp(env: Record<string, string> = {}, cwd = APP, args = ['next.ts', 'start']) {
  const port = await freePort();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...NO_SETTINGS, NODE_ENV: 'production', PORT: String(port), ...env },
  });
  const exited = once(child, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data;
        if (output.includes('Ready in')) resolve();
      });
    }
    exited.then(() => reject(new Error(`The server exited:\n${output}`)));
  });

  // Next.js says that it is ready before it has loaded the app, which may yet fail.
  const url = `http://127.0.0.1:${port}`;
  await fetch(url, { method: 'HEAD' }).catch(async (cause) => {
    child.kill('SIGKILL');
    await exited;
    throw new Error(`The server does not answer:\n${output}`, { cause });
  });

  return {
    url,
    output: () => output,
    ask: (text: string, headers: Record<string, string> = {}) =>
      fetch(`${url}/api/beddel/chat`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ agentId: 'assistant', messages: [{ role: 'user', content: text }] }),
      }),
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
