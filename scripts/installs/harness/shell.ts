import { execFile } from 'node:child_process';

export type Env = Readonly<Record<string, string | undefined>>;

/** Gives the script's stdout. The first command that fails ends it, with all of its output in the error. */
export function shell(script: string, cwd: string, env: Env): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: env as NodeJS.ProcessEnv, maxBuffer: 2 ** 26 };
    const child = execFile('bash', ['-euo', 'pipefail', '-c', script], options, (error, stdout) =>
      error ? reject(new Error(`In ${cwd}: ${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin?.end();
  });
}
