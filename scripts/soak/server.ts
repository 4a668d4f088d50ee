import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Vitals } from './probe.ts';

const NEXT: string = fileURLToPath(import.meta.resolve('next/dist/bin/next'));
const SITE: string = join(import.meta.dirname, 'site');
const ENV: NodeJS.ProcessEnv = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };

export function build(): void {
  execFileSync(process.execPath, [NEXT, 'build'], { cwd: SITE, env: ENV, timeout: 300_000 });
}

/** `next start` on the site's production build. */
export class Server implements Disposable {
  readonly url: Promise<string>;
  /** All that it wrote to stderr, which should be nothing. */
  complaints = '';
  readonly #child: ChildProcess;

  constructor(provider: string, store: string) {
    const probe = new URL('./probe.ts', import.meta.url).href;
    this.#child = fork(NEXT, ['start', '--hostname', '127.0.0.1', '--port', '0'], {
      cwd: SITE,
      env: { ...ENV, SOAK_PROVIDER: provider, SOAK_STORE: store },
      execArgv: ['--expose-gc', '--disable-warning=ExperimentalWarning', '--import', probe],
      silent: true,
    });
    this.#child.stderr?.on('data', (text) => {
      this.complaints += text;
    });
    this.url = new Promise((resolve, reject) => {
      this.#child.on('exit', () => reject(new Error(`The server exited:\n${this.complaints}`)));
      this.#child.stdout?.on('data', (text) => {
        const origin = /http:\/\/127\.0\.0\.1:\d{1,5}/.exec(String(text));
        if (origin) resolve(`${origin[0]}/chat`);
      });
    });
  }

  async vitals(counts = false): Promise<Vitals> {
    this.#child.send(counts);
    const [vitals] = await once(this.#child, 'message', { signal: AbortSignal.timeout(60_000) });
    return vitals;
  }

  /** Stops it as a deploy does. */
  async terminate(): Promise<void> {
    this.#child.kill('SIGTERM');
    await once(this.#child, 'exit', { signal: AbortSignal.timeout(60_000) });
  }

  [Symbol.dispose](): void {
    this.#child.kill('SIGKILL');
  }
}
