import type { Identity } from '@beddel/core-executor';
import type { Beddel } from '@beddel/workflow-engine';

/** A request that has been let in, with its body still unread. */
export interface Exchange {
  readonly app: Beddel;
  readonly request: Request;
  readonly identity: Identity;
  /** The path's one variable segment: a run, an approval, a chat or a placeholder. */
  readonly id: string;
  readonly traceId: string;
  /** Whether this caller may see the run's events. */
  readonly traced: boolean;
  /** To be called once something is stored in the caller's name. */
  onStore(): void;
}

/** A route fails by throwing. The handler decides what the caller is told of it. */
export type Route = (exchange: Exchange) => Promise<Response>;
