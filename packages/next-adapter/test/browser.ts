import type { BeddelHandler } from '@beddel/next-adapter';
import { expect, onTestFinished } from 'vitest';
import { ROUTE } from './agents.ts';
import { chatClient } from './chat-client.ts';
import { checkStream, tap } from './wire.ts';

/**
 * A browser with a cookie jar, in front of a handler that Next.js serves from `[[...path]]`. `user` is
 * `id` or `id:role`. Every stream that it reads to the end is held to the wire's rules.
 */
export class Browser {
  cookie = '';
  /** The next stream breaks after this many chunks. */
  cutAfter = -1;
  readonly streams: any[][] = [];
  posts = 0;
  handler: BeddelHandler;
  readonly #user: string;

  constructor(handler: BeddelHandler, user = '') {
    this.handler = handler;
    this.#user = user;
    onTestFinished(() => {
      for (const chunks of this.streams) if (chunks.at(-1)?.type === 'finish') checkStream(chunks);
    });
  }

  readonly fetch = async (request: Request) => {
    if (request.method === 'POST') this.posts++;
    const connection = new AbortController();
    const sent = new Request(request, { signal: AbortSignal.any([request.signal, connection.signal]) });
    if (this.cookie) sent.headers.set('cookie', this.cookie);
    if (this.#user) sent.headers.set('x-user', this.#user);
    const path = sent.url.slice(ROUTE.length).split('?')[0]!.split('/').slice(1).map(decodeURIComponent);

    const response = await this.handler(sent, { params: Promise.resolve(path.length > 0 ? { path } : {}) });
    // A signal follows another only while its request lives.
    onTestFinished(() => void [request, sent]);
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    if (path.length > 0) expect(response.headers.get('cache-control')).toContain('no-store');
    if (response.headers.get('content-type') !== 'text/event-stream') return response;

    expect(response.headers.get('cache-control')).toContain('no-transform');
    const { cutAfter } = this;
    this.cutAfter = -1;
    this.streams.push([]);
    return tap(response, this.streams.at(-1)!, cutAfter, () => connection.abort());
  };

  async call(method: string, path: string, body?: unknown, headers = {}) {
    const init = {
      method,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    };
    const response = await this.fetch(new Request(path ? `${ROUTE}/${path}` : ROUTE, init));
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, body: json, code: json?.error?.code };
  }

  async get(path: string) {
    return (await this.call('GET', path)).body;
  }

  chat(sdk: any, agentId = 'main', id = 'chat-1') {
    return chatClient(sdk, this.fetch, agentId, { id });
  }

  /** The chat as a page has it after a reload. */
  async reopen(sdk: any, agentId = 'main', id = 'chat-1') {
    const { messages } = await this.get(`threads/${encodeURIComponent(id)}`);
    return chatClient(sdk, this.fetch, agentId, { id, messages });
  }
}
