import { ModuleError } from '@beddel/core-executor';
import { messageOf } from '@beddel/core-executor/internal';

/**
 * An error whose message is ours, and fit for a client. What the server said goes into a field of the
 * cause, which a log prints as a value, so that it can neither forge a line nor steer a terminal.
 */
export function mcpError(code: string, message: string, said: Record<string, unknown>): ModuleError {
  const error = new ModuleError(code, message, {}, { cause: said });
  error.expose = true;
  return error;
}

/** The messages of an error and its causes. The SDK's may quote the server. */
export function reasonsOf(error: unknown): string[] {
  const chain = new Set([error]);
  for (const each of chain) if (each instanceof Error && each.cause !== undefined) chain.add(each.cause);
  return [...chain].map(messageOf);
}
