import { ModuleError } from '@beddel/core-executor';
import type { Location } from '@beddel/yaml-source';

/** An error whose message was written for the run's caller, and may leave the server. */
export function callerError(code: string, message: string, details?: Record<string, unknown>): ModuleError {
  const error = new ModuleError(code, message, details);
  error.expose = true;
  return error;
}

/**
 * A value that was missing or unfit where the YAML used it. The caller hears of it only if it was
 * theirs, and then without the server's folders.
 */
export function valueError(
  code: string,
  problem: string,
  place: Location,
  blamesCaller: boolean,
): ModuleError {
  const { file, line, column } = place;
  const details = { file, line, column };
  if (!blamesCaller) return new ModuleError(code, `${problem} (${file}:${line}:${column})`, details);
  return callerError(
    'INVALID_INPUT',
    `${problem} (${file.split(/[\\/]/).at(-1)}:${line}:${column})`,
    details,
  );
}

export function codeOf(error: unknown): string {
  return ModuleError.isInstance(error) ? error.code : 'INTERNAL_ERROR';
}
