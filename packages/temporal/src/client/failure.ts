import { ModuleError } from '@beddel/core-executor';
import type { Settings } from './settings.ts';

export function temporalFailure({ connection, namespace }: Settings, cause: unknown): ModuleError {
  // The SDK's own message is a stock one, with the server's beneath it.
  const { message } = ((cause as Error).cause ?? cause) as Error;
  return new ModuleError(
    'SCHEDULER_FAILED',
    `Cannot use Temporal at ${connection.address}, namespace ${namespace}: ${message}`,
    {},
    { cause },
  );
}
