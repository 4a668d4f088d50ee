import { ModuleError } from '@beddel/core-executor';

const NETWORK = /^(?:ECONN\w+|EPIPE|ETIMEDOUT|E(?:HOST|NET)(?:UNREACH|DOWN)|EAI_AGAIN|ENOENT)$/;
/** A server that is stopping, starting or full; a transaction that lost to another. */
const SERVER = /^(?:57P0[1235]|53300|40001|40P01)$/;
/** The driver's own errors have no code. */
const DRIVER =
  /^(?:Connection terminated|timeout e|Query read timeout|Client has encountered a connection error)/;
/** PgBouncer gives all of its errors a connection failure's code, these too. */
const REFUSED = /authentication failed|no such (?:user|database)|does not exist|not allowed|unsupported/i;

/** Whether the same call may succeed in a moment. */
export function isPassing(error: unknown): boolean {
  const { code, message } = error as { code?: string; message: string };
  if (code === undefined) return DRIVER.test(message);
  return code.startsWith('08') ? !REFUSED.test(message) : NETWORK.test(code) || SERVER.test(code);
}

export function storeFailure(schema: string, cause: unknown): ModuleError {
  // A host with several addresses fails with one error for each, and no message of its own.
  const causes: Error[] = cause instanceof AggregateError ? cause.errors : [cause as Error];
  const reason = causes.map(({ message }) => message).join('; ');
  const message = `The run store cannot use the PostgreSQL schema ${schema}: ${reason}`;
  return new ModuleError('STORE_FAILED', message, { schema }, { cause });
}
