import type { Identity } from '@beddel/core-executor';
import type { Beddel, BeddelOptions } from '@beddel/workflow-engine';
import type { Identify } from './identity/identify.ts';
import type { RouteContext } from './request/path.ts';

export interface HttpOptions {
  /** Says who is calling. Without it everyone is let in, as an identity of type `anonymous`. */
  identify?: Identify;
  /** Who gets a run's events in the stream, with the inputs and outputs of its calls. Default: nobody. */
  trace?: boolean | ((identity: Identity) => boolean);
  /** Other origins whose pages may call, such as `https://shop.example`. Export the handler as `OPTIONS` too. */
  allowedOrigins?: readonly string[];
  /** Where the handler is mounted, such as `/api/chat`. Without it, Next's catch-all `params` say. */
  basePath?: string;
}

export interface BeddelHandlerOptions extends BeddelOptions, HttpOptions {}

/** Never rejects: a failure is a response too. */
export interface BeddelHandler {
  (request: Request): Promise<Response>;
  // An overload, since Next's check of a route's types refuses an optional argument.
  (request: Request, context: RouteContext): Promise<Response>;
  /** The instance behind this route, for running the same agents from server code. */
  readonly app: Beddel;
}
