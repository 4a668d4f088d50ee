import { InvalidInputError } from '@beddel/core-executor';
import { refuseMisspeltOptions } from '@beddel/workflow-engine/internal';
import type { TLSConfig } from '@temporalio/client';

export interface TemporalOptions {
  /** `host:port`. Default: `localhost:7233`. */
  readonly address?: string | undefined;
  /** Default: `default`. */
  readonly namespace?: string | undefined;
  /** Apps that have different stores need different queues. Default: `beddel`. */
  readonly taskQueue?: string | undefined;
  /** Turns TLS on, unless `tls` is false. */
  readonly apiKey?: string | undefined;
  readonly tls?: TLSConfig | boolean | undefined;
}

export interface Settings {
  readonly connection: Pick<TemporalOptions, 'apiKey' | 'tls'> & { readonly address: string };
  readonly namespace: string;
  readonly taskQueue: string;
}

export function resolveSettings(options: TemporalOptions): Settings {
  if (typeof options !== 'object' || options === null) {
    throw new InvalidInputError("`temporalScheduler` takes an object, such as `{ address: 'host:7233' }`.");
  }
  refuseMisspeltOptions(options, ['address', 'namespace', 'taskQueue', 'apiKey', 'tls']);
  // A variable that is left empty in an .env file counts as not set.
  const address = options.address?.trim() || 'localhost:7233';
  if (/[/@]/.test(address)) {
    throw new InvalidInputError("Temporal's `address` must be `host:port`, and no URL. For TLS, set `tls`.");
  }
  return {
    connection: { address, apiKey: options.apiKey?.trim() || undefined, tls: options.tls },
    namespace: options.namespace?.trim() || 'default',
    taskQueue: options.taskQueue?.trim() || 'beddel',
  };
}
