import type { JsonSchema, ModuleAnnotations } from '@beddel/core-executor';
import type { Caller } from './durable.ts';

/** An agent or a module, as a remote caller is told of it. */
export interface Offer {
  /** The id that the ACL sees: `agent.<id>`, or the module's own. */
  readonly id: string;
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly inputSchema: JsonSchema | undefined;
  /** Fits every result, as it is after redaction. Undefined if nothing is known. */
  readonly outputSchema: JsonSchema | undefined;
  readonly annotations: ModuleAnnotations | undefined;
  /** Whether a call may end in `RUN_WAITING`. */
  readonly waits: boolean;
  /** Whether the ACL lets this caller call it. */
  readonly allowed: boolean;
}

export interface RemoteOptions extends Caller {
  /** The caller has left. That stops any run but one that is `durable` or has waited. */
  signal?: AbortSignal | undefined;
  traceId?: string | undefined;
}

/**
 * What a protocol needs that has no stream, such as MCP. Results are plain JSON with sensitive values
 * redacted. An agent that streams and has no `return` gives `{ text }`.
 */
export interface Remote {
  /** The agents that are not `internal`, and the modules under `exposeModules`. What cannot be loaded is logged. */
  offers(caller?: Caller): Promise<Offer[]>;
  /** Calls one as `@external`. Throws `RUN_WAITING` if the run has to wait. */
  call(id: string, input: unknown, options?: RemoteOptions): Promise<unknown>;
  /** Stays with one of the caller's runs while it is running, and then ends as `call` would have. */
  outcome(runId: string, options?: RemoteOptions): Promise<unknown>;
}
