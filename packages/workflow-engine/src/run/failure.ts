import { type Logger, ModuleError } from '@beddel/core-executor';
import type { Failure } from '../contract/events.ts';

const UNEXPECTED = 'Something went wrong on the server.';

/** What a caller is told of an error whose own message stays on the server, and is no fault of the server's. */
const REFUSALS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ACL_DENIED: 'This is not allowed for the current user.',
    AGENT_NOT_FOUND: 'There is no such agent.',
    APPROVAL_DENIED: 'The request was not approved.',
    APPROVAL_REQUIRED: 'This needs an approval, and there is nobody to ask.',
    APPROVAL_NOT_FOUND: 'There is no such approval.',
    SEALED_NOT_FOUND: 'There is no such value, or it has been shown already.',
    RUN_NOT_FOUND: 'There is no such run.',
    CANCELLED: 'The run was cancelled.',
  }),
);

const FAULTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    AGENT_INVALID: "The agent has errors. The server's log lists them.",
    STORE_FAILED: 'The run could not be stored. Try again shortly.',
    MODULE_TIMEOUT: 'This took too long, and was stopped.',
    SCHEMA_VALIDATION_ERROR: 'A value did not fit its schema.',
  }),
);

/** For explaining again what was logged when it happened. */
export const SILENT: Logger = { warn: () => {}, error: () => {} };

const logged: WeakSet<object> = new WeakSet();

/** The one place that decides what leaves the server about an error. What it holds back, it logs, once. */
export function explain(error: unknown, traceId: string, logger: Logger): Failure {
  const log = (level: keyof Logger, code: string): void => {
    const isObject = typeof error === 'object' && error !== null;
    if (isObject && logged.has(error)) return;
    if (isObject && ModuleError.isInstance(error)) logged.add(error);
    const detail = level === 'warn' && error instanceof Error ? error.message : error;
    logger[level](`beddel: ${code} (trace ${traceId})`, detail);
  };
  if (!ModuleError.isInstance(error)) {
    log('error', 'INTERNAL_ERROR');
    return { code: 'INTERNAL_ERROR', message: UNEXPECTED, traceId };
  }

  const { code } = error;
  if (error.expose) {
    if (error.cause !== undefined) log('error', code);
    return {
      code: code === 'SCHEMA_VALIDATION_ERROR' ? 'INVALID_INPUT' : code,
      message: error.message,
      traceId,
    };
  }
  const refusal = REFUSALS.get(code);
  if (code !== 'CANCELLED') log(refusal ? 'warn' : 'error', code);
  return { code, message: refusal ?? FAULTS.get(code) ?? UNEXPECTED, traceId };
}
