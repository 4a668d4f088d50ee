import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createBeddel } from 'beddel';
import { onTestFinished } from 'vitest';
import { bank } from './bank.ts';

/** A process that has loaded its code, and does a job of child.ts at `go`. `wrapper` is a command that runs it. */
export async function prepare(job: object, wrapper: string[] = []) {
  const [command, ...args] = [
    ...wrapper,
    process.execPath,
    join(import.meta.dirname, 'child.ts'),
    JSON.stringify(job),
  ];
  const child = spawn(command!, args, {
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const notes: any[] = [];
  const lines = createInterface(child.stdout).on('line', (line) => notes.push(JSON.parse(line)));
  const closed = once(child, 'close');
  await Promise.race([once(lines, 'line'), closed]);

  async function go() {
    child.stdin.end();
    const [, signal] = await closed;
    return Object.assign({ notes, signal }, ...notes);
  }
  return { child, lines, go };
}

export const inProcess = async (job: object, wrapper?: string[]) => (await prepare(job, wrapper)).go();

/** The bank in the test's own process. */
export function openBank(folder: string, changes = {}, at?: Parameters<typeof bank>[1]) {
  const options = { ...bank(folder, at), ...changes };
  const app = createBeddel(options);
  onTestFinished(() => app.close());
  return { app, clerk: options.models.clerk };
}
