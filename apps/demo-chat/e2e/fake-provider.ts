import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { listen } from './server.ts';

/** What each provider puts on the wire for a piece of text, a tool call, the end of a turn, and an unstreamed answer. */
export const OPENAI = {
  text: (content: string) => ({ choices: [{ delta: { content } }] }),
  call: (name: string, args: unknown) => ({
    choices: [
      {
        delta: { tool_calls: [{ index: 0, id: 'c1', function: { name, arguments: JSON.stringify(args) } }] },
      },
    ],
  }),
  end: { choices: [{ delta: {}, finish_reason: 'stop' }] },
  whole: (content: string) => ({ choices: [{ message: { content }, finish_reason: 'stop' }] }),
};

export const GEMINI = {
  text: (text: string) => ({ candidates: [{ content: { role: 'model', parts: [{ text }] } }] }),
  call: (name: string, args: unknown) => ({
    candidates: [
      { content: { role: 'model', parts: [{ functionCall: { name, args }, thoughtSignature: 's1' }] } },
    ],
  }),
  end: { candidates: [{ content: { role: 'model', parts: [{ text: '' }] }, finishReason: 'STOP' }] },
  whole: (text: string) => ({
    candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }],
  }),
};

interface Turn {
  url: string;
  headers: IncomingHttpHeaders;
  body: any;
  response: ServerResponse;
  closed: Promise<unknown>;
  send(...frames: unknown[]): void;
  end(...frames: unknown[]): void;
}

/** A model server on loopback. It answers the triage itself; the test answers each streamed turn at its own pace. */
export async function fakeProvider(wire: typeof OPENAI | typeof GEMINI = OPENAI, intent = 'question') {
  const paths: string[] = [];
  const { readable, writable } = new TransformStream<Turn, Turn>();
  const [turns, queue] = [readable.getReader(), writable.getWriter()];

  const server = createServer(async (request, response) => {
    paths.push(request.url!);
    if (request.method !== 'POST') return void response.end();
    const body: any = await json(request);
    if (!body.stream && !request.url!.includes('alt=sse')) {
      return void response.end(JSON.stringify(wire.whole(JSON.stringify({ intent }))));
    }
    response.setHeader('content-type', 'text/event-stream');
    const send = (...frames: unknown[]) => {
      for (const frame of frames) response.write(`data: ${JSON.stringify(frame)}\n\n`);
    };
    const end = (...frames: unknown[]) => {
      send(...frames);
      response.end();
    };
    const closed = once(response, 'close');
    queue.write({
      url: request.url!,
      headers: request.headers,
      body,
      response,
      closed,
      send,
      end,
    });
  });

  return {
    url: `http://127.0.0.1:${await listen(server)}`,
    paths,
    nextTurn: async () => (await turns.read()).value!,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
