import type { Identity } from '@beddel/core-executor';
import type { Beddel } from '@beddel/workflow-engine';

/** A request that has been let in, with its body still unread. */
export interface Exchange {
  readonly app: Beddel;
  readonly request: Request;
  readonly identity: Identity;
  readonly traceId: string;
  /** Whether this caller may see the run's events. */
  readonly traced: boolean;
}

/** A route fails by throwing. The handler decides what the caller is told of it. */
export type Route = (exchange: Exchange) => Promise<Response>;
