import { closeSync, existsSync, fsyncSync, linkSync, openSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { storeFailure } from './failure.ts';
import { createPrivateFile, unlessItExists } from './private-file.ts';

const SHORTEST_SECRET = 32;

/** Reads the key file of a database, making it if there is none. It is never replaced: sealed values need it. */
export function secretBeside(database: string): string {
  const file = `${database}.key`;
  try {
    if (!existsSync(/* turbopackIgnore: true */ file)) createKey(file);
    const secret = readFileSync(/* turbopackIgnore: true */ file, 'utf8').trim();
    if (secret.length < SHORTEST_SECRET) throw new Error('the key is cut short. Restore it from a backup');
    return secret;
  } catch (error) {
    throw storeFailure(file, error);
  }
}

/** A link appears whole or not at all, and only the first of several succeeds. */
function createKey(file: string): void {
  const draft = `${file}.${crypto.randomUUID()}`;
  try {
    createPrivateFile(draft, `${Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString('hex')}\n`);
    unlessItExists(() => linkSync(draft, file));
  } finally {
    rmSync(draft, { force: true });
  }
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(file), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
