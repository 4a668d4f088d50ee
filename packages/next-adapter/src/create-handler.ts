import { createBeddel } from '@beddel/workflow-engine';
import { preflightResponse, shareWith } from './answer/cors.ts';
import { failureResponse } from './answer/failure.ts';
import type { BeddelHandler, BeddelHandlerOptions } from './handler-options.ts';
import { identifyCaller } from './identity/identify.ts';
import { parseOrigins, refuseOtherOrigins } from './request/origin.ts';
import { findRoute } from './routes/find-route.ts';

/** Serves agents over HTTP. It reads no file until its first request, so creating it at build time is free. */
export function createBeddelHandler(options: BeddelHandlerOptions = {}): BeddelHandler {
  const { identify, trace = false, allowedOrigins = [], ...appOptions } = options;
  const app = createBeddel(appOptions);
  const origins = parseOrigins(allowedOrigins);

  // The body is left to the route, so nothing is read for a caller who is turned away.
  async function serve(request: Request, invited: boolean): Promise<Response> {
    const traceId = crypto.randomUUID();
    try {
      if (!invited) refuseOtherOrigins(request);
      const route = findRoute(request);
      const identity = await identifyCaller(request, identify);
      // Only a plain `true` counts: the promise of an async test must not open the trace to everyone.
      const traced = (typeof trace === 'function' ? trace(identity) : trace) === true;
      return await route({ app, request, identity, traceId, traced });
    } catch (error) {
      return failureResponse(error, app.explain(error, traceId));
    }
  }

  async function handler(request: Request): Promise<Response> {
    const origin = request.headers.get('origin');
    if (origin === null || !origins.has(origin)) return serve(request, false);
    const response = request.method === 'OPTIONS' ? preflightResponse(request) : await serve(request, true);
    return shareWith(origin, response);
  }

  return Object.assign(handler, { app });
}
