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

/** A run that has to wait, for a person or a time. It goes on by itself, and `app.run` with its `runId` reads it. */
export class RunWaitingError extends ModuleError {
  static override readonly errorName: string = 'RunWaitingError';
  override expose = true;
  readonly runId: string;
  readonly status: 'waiting' | 'in-doubt';
  /** It waits for nobody: this process had to let it go, and another takes it up. */
  readonly halted: boolean;

  constructor(runId: string, status: 'waiting' | 'in-doubt', halted = false) {
    const why = status === 'waiting' ? 'is waiting' : 'has a call in doubt, which a person must resolve';
    super('RUN_WAITING', `Run ${runId} ${why}.`, { runId, status });
    this.runId = runId;
    this.status = status;
    this.halted = halted;
  }
}

export function runInterrupted(): ModuleError {
  return callerError('RUN_INTERRUPTED', 'The run goes on elsewhere. Resume the stream to follow it.');
}

export function shuttingDown(): ModuleError {
  return callerError('CLOSED', 'The server is shutting down. Try again shortly.');
}

export function codeOf(error: unknown): string {
  return ModuleError.isInstance(error) ? error.code : 'INTERNAL_ERROR';
}

/** For a process that finds a part of its run missing, as when another deletes the run's thread. */
export function runDeleted(runId: string): ModuleError {
  return new ModuleError('LEASE_LOST', `Run ${runId} was deleted while this process was reading it.`);
}
