import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { App } from './app.ts';
import type { Env } from './shell.ts';

/** Runs an agent with a tool, then a durable run that one process starts and the command finishes. */
export async function expectMainJob(app: App, env?: Env): Promise<void> {
  app.add('shop');
  rmSync(join(app.folder, '.beddel'), { recursive: true, force: true });
  const json = async (script: string) => JSON.parse(await app.run(script, env));
  const beddel = 'node_modules/.bin/beddel';

  const { text, approval } = await json('node --experimental-strip-types main.ts');
  expect(text).toBe('That makes 42.');
  expect(existsSync(join(app.folder, '.beddel/runs.db'))).toBe(true);

  expect(await json(`${beddel} check --format json`)).toEqual([]);
  await app.run(`${beddel} approvals approve ${approval} --identity m1 --role manager`, env);
  expect(await json(`${beddel} run refund --run-id refund-A2 --identity u7`)).toEqual({ receipt: 'R-A2' });
}
