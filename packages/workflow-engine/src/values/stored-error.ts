import { ModuleError } from '@beddel/core-executor';
import { messageOf } from '@beddel/core-executor/internal';
import { decode, type Encoded, encode } from './codec.ts';

export interface StoredError {
  readonly code: string;
  readonly message: string;
  readonly expose: boolean;
  readonly details?: Encoded;
}

/** Keeps what steps decide by and callers are told. The stack and the cause are the log's. */
export function encodeError(error: unknown): StoredError {
  if (!ModuleError.isInstance(error)) {
    return {
      code: 'INTERNAL_ERROR',
      message: messageOf(error),
      expose: false,
    };
  }
  const { code, message, expose } = error;
  try {
    return { code, message, expose, details: encode(error.details) };
  } catch {
    return { code, message, expose };
  }
}

export function decodeError({ code, message, expose, details }: StoredError): ModuleError {
  const error = new ModuleError(code, message, decode(details ?? {}) as Record<string, unknown>);
  error.expose = expose;
  error.recoverable = !/^(?:ACL_|APPROVAL_|CANCELLED$|BUDGET_EXCEEDED$)/.test(code);
  return error;
}
