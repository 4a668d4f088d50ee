import { ModuleError } from '@beddel/core-executor';

export const BUSY = 5;

const READ_ONLY = 'the file or its folder cannot be written. Choose a path that this user may write to';
const FULL = 'the disk is full. Free some space; what was committed is kept';

/** By SQLite's primary result code, or the system's error code. */
const CAUSES: Readonly<Record<number | string, string>> = {
  [BUSY]: 'another process has it locked. Look for an open transaction, or raise `lockTimeout`',
  8: READ_ONLY,
  10: 'the disk refused a read or a write. Check its space, its quota and its health',
  11: 'the file is corrupt. Restore it from a backup',
  13: FULL,
  14: 'it cannot be opened. It must be a file, in a folder that this user may write to',
  26: 'the file is corrupt, or is no SQLite database. Restore it from a backup, or choose another path',
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: READ_ONLY,
  ENOSPC: FULL,
};

export function codeOf(error: unknown): number | string | undefined {
  const { errcode, code } = error as { errcode?: number; code?: string };
  return errcode === undefined ? code : errcode & 0xff;
}

export function storeFailure(file: string, cause: unknown): ModuleError {
  if (ModuleError.isInstance(cause)) return cause;
  const { message } = cause as Error;
  const known = CAUSES[codeOf(cause) ?? ''];
  const reason = known === undefined ? message : `${known} (${message})`;
  return new ModuleError('STORE_FAILED', `The run store cannot use ${file}: ${reason}`, { file }, { cause });
}
