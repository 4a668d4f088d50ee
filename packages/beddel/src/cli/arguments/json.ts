import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { UsageError } from '../exit.ts';

/** The value of a flag that takes JSON, `@file`, or `@-` for stdin. */
export async function readJson(flag: string, written: string): Promise<unknown> {
  const file = written.startsWith('@') ? written.slice(1) : undefined;
  const text = file === undefined ? written : await readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    if (file !== undefined) throw new UsageError(`${nameOf(file)} is not JSON: ${message}`);
    const help = `quote it for the shell, as in --${flag} '{"id": "a"}', or name a file: --${flag} @file.json`;
    throw new UsageError(`\`--${flag}\` is not JSON: ${message}`, help);
  }
}

async function readText(file: string): Promise<string> {
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
      ? new UsageError(`${nameOf(file)} is not UTF-8`, 'save it as UTF-8')
      : new UsageError(`cannot read ${nameOf(file)}: ${message}`);
  }
}

function nameOf(file: string): string {
  return file === '-' ? 'stdin' : file;
}
