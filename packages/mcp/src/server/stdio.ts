import { createIdentity, type IdentityOptions } from '@beddel/core-executor';
import { refuseUnknownKeys } from '@beddel/core-executor/internal';
import type { Beddel } from '@beddel/workflow-engine';
import { Toolset } from './toolset.ts';

export interface McpStdioOptions {
  /** Who every call is made for. Default: nobody. */
  identity?: IdentityOptions | null;
  /** Stops serving. */
  signal?: AbortSignal;
}

/** Serves an app on this process's stdin and stdout until the client leaves. Nothing else may write to stdout. */
export async function serveMcpStdio(app: Beddel, options: McpStdioOptions = {}): Promise<void> {
  refuseUnknownKeys(options, ['identity', 'signal'], '`serveMcpStdio`');
  const identity = options.identity ? createIdentity(options.identity) : null;
  const [{ serveStdio, StdioServerTransport }, { serverFor }] = await Promise.all([
    import('@modelcontextprotocol/server/stdio'),
    import('./server.ts'),
  ]);
  options.signal?.throwIfAborted();

  const toolset = new Toolset(app);
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: app.limits.bodyBytes,
  });
  const server = serveStdio(() => serverFor(toolset, identity), { transport });
  const { onclose } = transport;
  await new Promise<void>((resolve) => {
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
    options.signal?.addEventListener('abort', () => resolve(), { once: true });
  });
  await server.close();
}
