import { type Beddel, createBeddel } from '@beddel/workflow-engine';
import { refuseMisspeltOptions } from '@beddel/workflow-engine/internal';
import { acrossOrigins } from './answer/cors.ts';
import { failureResponse } from './answer/failure.ts';
import { asPrivate } from './answer/private.ts';
import type { BeddelHandler, BeddelHandlerOptions } from './handler-options.ts';
import { NextAfter } from './host/next-after.ts';
import { identifyCaller } from './identity/identify.ts';
import { Visitor } from './identity/visitor.ts';
import { parseOrigins, refuseOtherOrigins } from './request/origin.ts';
import { parseBasePath, pathBelow, type RouteContext } from './request/path.ts';
import { findRoute } from './routes/find-route.ts';
import { runAgent } from './routes/run-agent.ts';

/** Serves agents over HTTP. It reads no file until its first request, so creating it at build time is free. */
export function createBeddelHandler(options: BeddelHandlerOptions = {}): BeddelHandler {
  refuseMisspeltOptions(options, ['identify', 'trace', 'allowedOrigins', 'basePath']);
  const { identify, trace = false, allowedOrigins = [], basePath, ...appOptions } = options;
  const after = new NextAfter(options.logger ?? console);
  const app = createBeddel({ ...appOptions, waitUntil: options.waitUntil ?? after.waitUntil });
  const origins = parseOrigins(allowedOrigins);
  const base = parseBasePath(basePath);

  // Answers those who can own nothing and decide nothing, as the real one would, without touching its store.
  let storeless: Beddel | undefined;
  function emptyApp(): Beddel {
    const { bodyBytes, bodyNodes, depth } = app.limits;
    storeless ??= createBeddel({ limits: { bodyBytes, bodyNodes, depth } });
    return storeless;
  }

  // The body is left to the route, so nothing is read for a caller who is turned away.
  async function serve(
    request: Request,
    context: RouteContext | undefined,
    invited: boolean,
  ): Promise<Response> {
    const traceId = crypto.randomUUID();
    const visitor = new Visitor(request);
    let [anonymous, stored] = [false, false];
    let response: Response;
    try {
      if (!invited) refuseOtherOrigins(request);
      const { route, id } = findRoute(request.method, await pathBelow(base, request, context));
      const identity = await identifyCaller(request, visitor.identity, identify);
      anonymous = visitor.standsBehind(identity);
      const hasNothing = anonymous && visitor.isNew && identity.roles.length === 0 && route !== runAgent;
      response = await route({
        app: hasNothing ? emptyApp() : app,
        request,
        identity,
        id,
        traceId,
        // Only a plain `true` counts: the promise of an async test must not open the trace to everyone.
        traced: (typeof trace === 'function' ? trace(identity) : trace) === true,
        onStore: () => {
          stored = true;
        },
      });
    } catch (error) {
      response = failureResponse(error, app.explain(error, traceId));
    }
    await after.handedOver;
    // Also after a failure, since the run that failed is the caller's too.
    return stored ? asPrivate(response, anonymous ? visitor.cookie : undefined) : response;
  }

  const handler = (request: Request, context?: RouteContext): Promise<Response> =>
    acrossOrigins(origins, request, (invited) => serve(request, context, invited));
  return Object.assign(handler, { app });
}
