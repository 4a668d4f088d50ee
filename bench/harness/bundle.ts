import { join } from 'node:path';
import { type BuildOptions, buildSync } from 'esbuild';
import { BENCH } from './process.ts';
import { scratchFolder } from './scratch.ts';

/** Makes one JavaScript file of `source` and what it imports, found from the benchmark's folder. */
export function bundle(source: string, options: BuildOptions): string {
  const outfile = join(scratchFolder(), 'bundle.mjs');
  const stdin = { contents: source, resolveDir: BENCH };
  buildSync({ stdin, outfile, bundle: true, platform: 'node', format: 'esm', logLevel: 'error', ...options });
  return outfile;
}
