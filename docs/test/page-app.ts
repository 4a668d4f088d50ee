import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { app } from '../../packages/beddel/src/cli/test/app.ts';
import { blocksOf, filesOf } from './blocks.ts';
import { ROOT } from './pages.ts';

/** What pages take a reader's app to have already, such as a sign-in. */
export const READER = join(ROOT, 'docs/test/reader');

/** An app of these files, with every package installed. */
export function installedApp(files: Record<string, string>) {
  const made = app(files);
  rmSync(join(made.root, 'node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'docs/node_modules'), join(made.root, 'node_modules'), 'junction');
  return made;
}

/** The reader's app, with a page's files and then `changes` laid over it. */
export function pageApp(page: string, changes: Record<string, string> = {}) {
  const files = [...filesOf(blocksOf(page, 'ts', 'yaml'))].map(([name, { text }]) => [name, text]);
  const made = installedApp({ ...Object.fromEntries(files), ...changes });
  cpSync(READER, made.root, { recursive: true, force: false });
  return made;
}
