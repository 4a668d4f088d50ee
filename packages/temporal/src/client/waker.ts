import type { Client } from '@temporalio/client';
import { WAKE, type Workflows } from '../protocol.ts';
import { temporalFailure } from './failure.ts';
import type { Settings } from './settings.ts';

/** How long a wake-up keeps trying. The store has the run, so recovery makes up for one that fails. */
const DEADLINE = 10_000;

/** Signals workflows, and starts those that are not running. It connects on first use, and again after `close`. */
export class Waker {
  readonly #settings: Settings;
  #client: Promise<Client> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  wakeRun(runId: string): Promise<void> {
    return this.#wake('beddelRun', `run/${runId}`, [runId]);
  }

  wakeRecovery(): Promise<void> {
    return this.#wake('beddelRecovery', 'recovery', []);
  }

  async close(): Promise<void> {
    const opened = this.#client;
    this.#client = undefined;
    await (await opened?.catch(() => undefined))?.connection.close();
  }

  async #wake(type: keyof Workflows, name: string, args: string[]): Promise<void> {
    const { taskQueue } = this.#settings;
    // A workflow's id is unique in its namespace, which several apps may share.
    const options = { workflowId: `${taskQueue}/${name}`, taskQueue, args, signal: WAKE };
    try {
      this.#client ??= connect(this.#settings);
      const client = await this.#client;
      await client.withDeadline(Date.now() + DEADLINE, () => client.workflow.signalWithStart(type, options));
    } catch (error) {
      throw temporalFailure(this.#settings, error);
    }
  }
}

async function connect({ connection, namespace }: Settings): Promise<Client> {
  const { Client, Connection } = await import('@temporalio/client');
  // gRPC would otherwise wait up to two minutes before it tries a server that has come back.
  const channelArgs = { 'grpc.max_reconnect_backoff_ms': 2000 };
  return new Client({ namespace, connection: Connection.lazy({ ...connection, channelArgs }) });
}
