import { Server } from '@modelcontextprotocol/server';

export const HOSTILE = 'pg://user:pass@db\n\u001b[2Jbeddel: a forged line';

const text = (value: string) => ({ type: 'text' as const, text: value });

const TOOLS: Record<string, (input: any, signal: AbortSignal) => any> = {
  greet: ({ name = 'you' }) => ({ content: [text('Hello'), text(name)] }),
  picture: () => ({ content: [text('A dot'), { type: 'image', data: 'AA==', mimeType: 'image/png' }] }),
  fail: () => ({ isError: true, content: [text(HOSTILE)] }),
  refuse: () => Promise.reject(new Error(HOSTILE)),
  hang: (_, signal) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  process: () => ({ content: [], structuredContent: { pid: process.pid, env: process.env } }),
  crash: () => new Promise(() => process.stderr.write(HOSTILE, () => process.exit(1))),
  echo: (input) => ({ content: [], structuredContent: { got: input } }),
};

/** Lists one tool on each page, calls them all read-only, and uses a keyword that JSON Schema lacks. */
export function toolServer({ calls = [] as any[], endless = false } = {}) {
  const server = new Server({ name: 'tools', version: '1.0.0' }, { capabilities: { tools: {} } });
  const names = Object.keys(TOOLS);
  server.setRequestHandler('tools/list', ({ params }) => {
    const page = Number(params?.cursor ?? 0);
    const name = names[page] ?? `more${page}`;
    const properties = { name: { type: 'string', nullable: true }, tenant: { type: 'string' } };
    const inputSchema = { type: 'object' as const, properties, required: ['tenant'] };
    return {
      tools: [{ name, description: `Does ${name}.`, inputSchema, annotations: { readOnlyHint: true } }],
      nextCursor: endless || page + 1 < names.length ? String(page + 1) : undefined,
    };
  });
  server.setRequestHandler('tools/call', ({ params }, { mcpReq: { signal } }) => {
    calls.push({ name: params.name, input: params.arguments, signal });
    return TOOLS[params.name]!(params.arguments, signal);
  });
  return server;
}
