import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from './failure.ts';

/**
 * Creates a file and its folders for their owner alone. A file that exists is not even opened: closing it
 * would drop every lock that this process holds on it.
 */
export function createPrivateFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  unlessItExists(() => writeFileSync(file, text, { flag: 'wx', mode: 0o600, flush: text !== '' }));
}

export function unlessItExists(create: () => void): void {
  try {
    create();
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
