import type { Logger } from '@beddel/core-executor';
import { DefaultLogger, IllegalStateError, Runtime } from '@temporalio/worker';

/** Sends the SDK's warnings to our log, and keeps it from taking over the process's signals. */
export function installRuntime(logger: Logger): void {
  const log = new DefaultLogger('WARN', ({ level, message, meta }) => {
    // An activity's failure has been logged already, with its real cause.
    if (message === 'Activity failed') return;
    logger[level === 'ERROR' ? 'error' : 'warn'](
      `temporal: ${message}`,
      ...(meta?.error ? [meta.error] : []),
    );
  });
  try {
    const logging = { filter: { core: 'WARN', other: 'ERROR' }, forward: {} } as const;
    Runtime.install({ logger: log, telemetryOptions: { logging }, shutdownSignals: [] });
  } catch (error) {
    // A process has one runtime, and an app that has made its own keeps it.
    if (!(error instanceof IllegalStateError)) throw error;
  }
}
