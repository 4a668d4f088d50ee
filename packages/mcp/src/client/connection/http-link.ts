import { setTimeout as delay } from 'node:timers/promises';
import { isJSONRPCRequest, SdkHttpError, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { HttpServer, McpStepsOptions } from '../options.ts';
import { type Link, STREAM_DROPPED } from './link.ts';

const FAREWELL_PATIENCE = 1000;

/** The SDK would wait out the deadline for an answer whose stream has broken off. */
class AttentiveTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    if (!isJSONRPCRequest(message) || !message.method.startsWith('tools/'))
      return super.send(message, options);
    const error = { code: STREAM_DROPPED, message: 'The stream ended before the answer.' };
    // The client ignores this if the request has had its answer.
    const onRequestStreamEnd = (): void => this.onmessage?.({ jsonrpc: '2.0', id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

export function httpLink({ url, headers }: HttpServer, fetcher: McpStepsOptions['fetch']): Link {
  const transport = new AttentiveTransport(new URL(url), {
    requestInit: { headers },
    // A standing stream for the server's own messages would keep a script alive, and nothing here reads them.
    fetch: async (target, init) =>
      init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')
        ? new Response(null, { status: 405 })
        : (fetcher ?? fetch)(target, init),
  });
  return {
    transport,
    hold: () => {},
    clues: () => ({}),
    farewell: () =>
      Promise.race([transport.terminateSession(), delay(FAREWELL_PATIENCE, undefined, { ref: false })]),
    expired: (error) =>
      transport.sessionId !== undefined && error instanceof SdkHttpError && error.status === 404,
  };
}
