import type { Transport } from '@modelcontextprotocol/client';

/** A way to a server. */
export interface Link {
  readonly transport: Transport;
  /** Whether it keeps the process alive. */
  hold(held: boolean): void;
  /** What may explain a failure. */
  clues(): Record<string, unknown>;
  /** Tells the server that its session is over. */
  farewell(): Promise<void>;
  /** Whether this error says that the server has forgotten the session, and so has not read the request. */
  expired(error: unknown): boolean;
}

/** In the range that JSON-RPC leaves to applications. The error is made here, and never sent. */
export const STREAM_DROPPED = -1;
