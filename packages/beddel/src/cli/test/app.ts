import { spawn } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { project } from '../../../test/project.ts';

const PACKAGE = resolve(import.meta.dirname, '../../..');
export const BIN = join(PACKAGE, 'bin/beddel.js');

/** An app that has the built package installed. Its commands get a bare environment, with no key in it. */
export function app(files: Record<string, string>) {
  const root = project({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(join(root, 'node_modules'), { recursive: true });
  symlinkSync(PACKAGE, join(root, 'node_modules/beddel'), 'junction');

  function start(args: string[], env: Record<string, string> = {}) {
    const child = spawn(process.execPath, args, { cwd: root, env: env as NodeJS.ProcessEnv });
    onTestFinished(() => void child.kill('SIGKILL'));
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        seen[name] += text;
      });
    }
    const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) =>
      child.on('close', (code) => resolve({ code, ...seen })),
    );
    return { child, seen, ended };
  }

  /** Runs a command whose stdout and stderr take themselves for a terminal. */
  const onTerminal = (args: string[], env: Record<string, string>) =>
    start(['--import', new URL('./terminal.js', import.meta.url).href, BIN, ...args], env).ended;

  return { root, start, onTerminal, beddel: (...args: string[]) => start([BIN, ...args]).ended };
}

export const ECHO = `workflow:
  - id: echo
    type: output-generator
    config:
      template: { got: $input }
`;

export const calling = (moduleId: string) => `workflow:
  - id: call
    type: module
    config: { id: ${moduleId}, input: $input }
`;
