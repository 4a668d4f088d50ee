import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type Order, PACE, WORDS, wordOf } from './plan.ts';

interface GeminiRequest {
  contents: [{ parts: [{ text: string }] }];
}

/** Speaks Gemini's wire format on loopback, and fails as each request's prompt says. */
export class Provider implements Disposable {
  connections = 0;
  readonly #server: Server = createServer((request, response) => {
    // The body fails when the server gives a request up while it is still sending it.
    this.#serve(request, response).catch(() => response.destroy());
  });
  readonly #refused: Set<number> = new Set();

  async listen(): Promise<string> {
    this.#server.on('connection', (socket) => {
      this.connections++;
      socket.on('close', () => this.connections--);
    });
    await once(this.#server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  [Symbol.dispose](): void {
    this.#server.close().closeAllConnections();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const order: Order = JSON.parse(((await json(request)) as GeminiRequest).contents[0].parts[0].text);
    const status = Number.parseInt(order.treatment, 10);
    if (status && !this.#refused.delete(order.id)) {
      if (order.treatment.endsWith('once')) this.#refused.add(order.id);
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '1' });
      response.end(JSON.stringify({ error: { code: status, message: 'Not now', status: 'UNAVAILABLE' } }));
    } else if (order.treatment !== 'stall at once') stream(order, response);
  }
}

function stream(order: Order, response: ServerResponse): void {
  const { treatment } = order;
  let index = 0;
  function speak(): void {
    if (index === WORDS / 2 && treatment === 'stall midway') return;
    if (index === WORDS / 2 && treatment === 'drop midway') return void response.destroy();
    const content = { role: 'model', parts: [{ text: wordOf(order, index++) }] };
    const finishReason = index === WORDS && treatment !== 'answer for ever' ? 'STOP' : undefined;
    response.write(`data: ${JSON.stringify({ candidates: [{ content, finishReason }] })}\n\n`);
    if (!finishReason) return;
    clearInterval(timer);
    response.end();
  }
  if (response.destroyed) return;
  const timer = setInterval(speak, PACE);
  response.on('close', () => clearInterval(timer));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  speak();
}
