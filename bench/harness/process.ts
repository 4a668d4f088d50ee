import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const BENCH: string = join(import.meta.dirname, '..');

/** As in production. Little is inherited, so a subject sees no real key and no library switches its tracing on. */
export function environment(): NodeJS.ProcessEnv {
  const { PATH, BENCH_SHARED } = process.env;
  return { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1', PATH, BENCH_SHARED };
}

export interface Launch {
  readonly cwd?: string;
  /** The exit code that it has to end with. Unless that is 0, what it printed is its stderr. */
  readonly exit?: number;
}

/** A subject's log may be megabytes long, and what ended it comes last. */
const LOG_TAIL = 4000;

/** Runs Node, and gives what it printed and the numbers that it wrote to descriptor 3, one to a line. */
export function runNode(
  args: readonly string[],
  { cwd = BENCH, exit = 0 }: Launch = {},
): { printed: string; figures: number[] } {
  const { status, signal, error, output } = spawnSync(process.execPath, args, {
    cwd,
    env: environment(),
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const command = `node ${args.join(' ')}`;
  if (status !== exit)
    throw new Error(`${command} ended with ${signal ?? status}\n${output?.[2]?.slice(-LOG_TAIL)}`, {
      cause: error,
    });
  const figures = String(output[3]).trim().split('\n').map(Number.parseFloat);
  if (!figures.every(Number.isFinite)) throw new Error(`${command} measured ${JSON.stringify(output[3])}`);
  return { printed: output[exit === 0 ? 1 : 2] ?? '', figures };
}

/** What one subject of a workload or a case measures, in a process of its own. */
export function runSubject(name: string, subject: string): number[] {
  return runNode(['--expose-gc', 'harness/subject.ts', name, subject, '3']).figures;
}
