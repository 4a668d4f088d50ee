import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BENCH } from './process.ts';

export type Files = Readonly<Record<string, string>>;

const made: string[] = [];
process.on('exit', () => {
  for (const folder of made) rmSync(folder, { recursive: true });
});

/** A new folder with these files, until the process ends. Code in it can import the benchmark's packages. */
export function scratchFolder(files: Files = {}): string {
  const parent = join(BENCH, '.scratch');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'folder-'));
  made.push(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A folder that is slow to fill. The first subject of a benchmark run that asks for it fills it for all. */
export async function sharedFolder(name: string, fill: (folder: string) => unknown): Promise<string> {
  process.env.BENCH_SHARED ??= scratchFolder();
  const folder = join(process.env.BENCH_SHARED, name);
  if (!existsSync(folder)) {
    mkdirSync(folder);
    await fill(folder);
  }
  return folder;
}

/** A copy of a shared folder, for a subject that changes it. */
export async function copyOfShared(...shared: Parameters<typeof sharedFolder>): Promise<string> {
  const copy = scratchFolder();
  cpSync(await sharedFolder(...shared), copy, { recursive: true });
  return copy;
}
