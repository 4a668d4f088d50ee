import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BENCH } from './process.ts';

/** A new folder with these files, until the process ends. Code in it can import the benchmark's packages. */
export function scratchFolder(files: Readonly<Record<string, string>> = {}): string {
  const cache = join(BENCH, 'node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'scratch-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
