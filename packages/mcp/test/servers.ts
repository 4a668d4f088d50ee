import { createServer } from 'node:http';
import { join } from 'node:path';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import { toolServer } from './tools.ts';

export const STDIO = { command: process.execPath, args: [join(import.meta.dirname, 'stdio-server.ts')] };

/** A handler on a port of its own. */
export async function listen(fetch: (request: Request) => Promise<Response>) {
  const server = createServer(toNodeHandler({ fetch }));
  const start = (port: number) => new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  await start(0);
  onTestFinished(async () => void (await stop()));
  const { port } = server.address() as any;
  return { host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}/mcp`, stop, restart: () => start(port) };
}

/** The tools over HTTP: stateless, or with the sessions and the standing stream of the 2025 revisions. */
export async function httpServer(kind = 'stateless', { endless = false } = {}) {
  const calls: any[] = [];
  const requests: { method: string; url: string; headers: Headers }[] = [];
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  const stateless = createMcpHandler(() => toolServer({ calls, endless }));

  async function withSessions(request: Request) {
    const id = request.headers.get('mcp-session-id');
    if (id) return sessions.get(id)?.handleRequest(request) ?? new Response(null, { status: 404 });
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (made) => void sessions.set(made, transport),
      onsessionclosed: (closed) => void sessions.delete(closed),
    });
    await toolServer({ calls, endless }).connect(transport);
    return transport.handleRequest(request);
  }

  const listening = await listen(async (request) => {
    const { method } = request.method === 'POST' ? ((await request.clone().json()) as any) : request;
    requests.push({ method, url: request.url, headers: request.headers });
    return kind === 'stateless' ? stateless.fetch(request) : withSessions(request);
  });
  const count = (method: string) => requests.filter((request) => request.method === method).length;
  return { ...listening, calls, requests, sessions, count };
}
