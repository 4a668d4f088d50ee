import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const BENCH: string = join(import.meta.dirname, '..');

/**
 * Runs Node as in production, and gives what it printed and the number that it wrote to descriptor 3.
 * It inherits no environment, so it sees no real key and no library switches its tracing on.
 */
export function runNode(args: readonly string[]): { printed: string; figure: number } {
  const { status, signal, error, output } = spawnSync(process.execPath, args, {
    cwd: BENCH,
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new Error(`node ${args.join(' ')} ended with ${signal ?? status}`, { cause: error });
  const figure = Number(output[3]);
  if (!(figure > 0)) throw new Error(`node ${args.join(' ')} measured ${JSON.stringify(output[3])}`);
  return { printed: output[1] ?? '', figure };
}
