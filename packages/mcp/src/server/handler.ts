import { createIdentity, type Identity, InvalidInputError, PublicError } from '@beddel/core-executor';
import { refuseUnknownKeys } from '@beddel/core-executor/internal';
import {
  acrossOrigins,
  failureResponse,
  type Identify,
  identifyCaller,
  parseOrigins,
  readJsonBody,
  refuseOtherOrigins,
} from '@beddel/next-adapter/http';
import type { Beddel } from '@beddel/workflow-engine';
import { parseHosts, refuseOtherHosts } from './hosts.ts';
import type { Exchange } from './http.ts';
import { Toolset } from './toolset.ts';

export interface McpHandlerOptions {
  /** Says who is calling. Without it everyone is let in, as one identity of type `anonymous`. */
  identify?: Identify;
  /** The names that the route is served under, such as `shop.example`. It always answers on localhost. */
  allowedHosts?: readonly string[];
  /** Other origins whose pages may call. Export the handler as `OPTIONS` too. */
  allowedOrigins?: readonly string[];
}

/** MCP clients keep no cookies, so strangers cannot be told apart. Only its random id guards a run of theirs. */
const ANONYMOUS: Identity = createIdentity({ id: 'anonymous:mcp', type: 'anonymous' });

/** Serves an app's agents and `exposeModules` over Streamable HTTP. It keeps no session, and never rejects. */
export function createMcpHandler(
  app: Beddel,
  options: McpHandlerOptions = {},
): (request: Request) => Promise<Response> {
  if (!app?.remote)
    throw new InvalidInputError(
      '`createMcpHandler` takes an app: `createBeddel(options)`, or `handler.app`.',
    );
  refuseUnknownKeys(options, ['identify', 'allowedHosts', 'allowedOrigins'], '`createMcpHandler`');
  const hosts = parseHosts(options.allowedHosts ?? []);
  const origins = parseOrigins(options.allowedOrigins ?? []);
  let exchange: Promise<Exchange> | undefined;

  async function serve(request: Request, invited: boolean): Promise<Response> {
    try {
      refuseOtherHosts(request, hosts);
      if (!invited) refuseOtherOrigins(request);
      if (request.method !== 'POST')
        throw new PublicError('This route takes POST alone.', {
          code: 'METHOD_NOT_ALLOWED',
          details: { allow: 'POST' },
        });
      const identity = await identifyCaller(request, ANONYMOUS, options.identify);
      const body = await readJsonBody(request, app.limits);
      // Imported here, so that an app that only calls tools does not load the server's SDK.
      exchange ??= import('./http.ts').then(({ exchangeFor }) => exchangeFor(new Toolset(app)));
      return await (await exchange)(request, body, identity);
    } catch (error) {
      const response = failureResponse(error, app.explain(error, crypto.randomUUID()));
      if (response.status === 401) response.headers.set('www-authenticate', 'Bearer');
      return response;
    }
  }

  return (request) => acrossOrigins(origins, request, (invited) => serve(request, invited));
}
