import type { Arguments } from '../arguments/command.ts';
import { oneLine } from './style.ts';

/** A word that the reader has to fill in. */
export interface Blank {
  readonly blank: string;
}

/** A command line to type next, on the same config. Pasted into a shell, each word stays one word of text. */
export function suggest(args: Arguments, ...words: readonly (string | Blank)[]): string {
  const config = args.value('config');
  return ['beddel', ...words, ...(config === undefined ? [] : ['--config', config])].map(quoted).join(' ');
}

function quoted(word: string | Blank): string {
  if (typeof word !== 'string') return `<${word.blank}>`;
  return /^[\w@:./-]+$/.test(word) ? word : `'${oneLine(word).replaceAll("'", "'\\''")}'`;
}
