import type { Identity } from '@beddel/core-executor';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serverFor } from './server.ts';
import type { Toolset } from './toolset.ts';

export type Exchange = (request: Request, body: unknown, identity: Identity) => Promise<Response>;

/** The SDK's stateless handler, for requests that have been let in and read. */
export function exchangeFor(toolset: Toolset): Exchange {
  const handler = createMcpHandler(
    ({ authInfo }) => serverFor(toolset, authInfo?.extra?.identity as Identity),
    {
      // No list ever announces a change, so a subscription would only hold a connection.
      maxSubscriptions: 0,
    },
  );
  return (request, parsedBody, identity) =>
    handler.fetch(request, {
      parsedBody,
      authInfo: { token: '', clientId: identity.id, scopes: [], extra: { identity } },
    });
}
