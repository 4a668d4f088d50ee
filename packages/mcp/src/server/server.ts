import type { Identity } from '@beddel/core-executor';
import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import { IMPLEMENTATION } from '../implementation.ts';
import type { Toolset } from './toolset.ts';

/** The SDK's server for one caller. The executor validates, so tools are not registered with the SDK. */
export function serverFor(toolset: Toolset, identity: Identity | null): Server {
  const server = new Server(IMPLEMENTATION, { capabilities: { tools: {} } });

  server.setRequestHandler('tools/list', async () => {
    try {
      return { tools: await toolset.list(identity) };
    } catch (error) {
      // The SDK would send the error's own message.
      throw new ProtocolError(ProtocolErrorCode.InternalError, toolset.explain(error, crypto.randomUUID()));
    }
  });

  server.setRequestHandler('tools/call', async ({ params }, { mcpReq: { signal } }) => {
    const call = { identity, signal, traceId: crypto.randomUUID() };
    const answer = await toolset.call(params.name, params.arguments ?? {}, call);
    if (!answer) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such tool.');
    return server.projectCallToolResult(answer.result, answer.tool?.outputSchema);
  });

  return server;
}
