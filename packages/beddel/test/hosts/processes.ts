import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFailed, onTestFinished, vi } from 'vitest';

const PACKAGES = resolve(import.meta.dirname, '../../..');
export const BIN = join(PACKAGES, 'beddel/bin/beddel.js');

/** Waits for something that has to happen. The time is generous, since it bounds only a failure. */
export const until = <T>(test: () => T | Promise<T>, timeout = 90_000) =>
  vi.waitUntil(test, { timeout, interval: 50 });

/** Gives a folder the built packages. */
export function install(root: string) {
  mkdirSync(join(root, 'node_modules/@beddel'), { recursive: true });
  for (const name of ['beddel', '@beddel/store-postgres', '@beddel/temporal']) {
    symlinkSync(join(PACKAGES, name.replace('@beddel/', '')), join(root, 'node_modules', name), 'junction');
  }
}

/** A Node process with no environment but `env`, until the test ends. */
export function startNode(args: string[], cwd: string, env: Record<string, string> = {}) {
  // A dependency of Temporal's bundler sets that warning off.
  const child = spawn(process.execPath, ['--disable-warning=DEP0176', ...args], {
    cwd,
    env: { NODE_ENV: 'production', ...env },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      log += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  onTestFailed(() =>
    console.log(`${child.pid} ${args.join(' ')}\n${log.replaceAll(/^(idle|request)\n/gm, '').slice(-3000)}`),
  );

  const printed = (pattern: RegExp) =>
    until(() => {
      const match = pattern.exec(log);
      if (!match && child.exitCode !== null)
        throw new Error(`It ended before it printed ${pattern}:\n${log}`);
      return match;
    });
  return { child, pid: child.pid!, log: () => log, printed, ended, stop };
}
