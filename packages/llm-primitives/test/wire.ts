import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createGoogle } from '@ai-sdk/google';
import { onTestFinished } from 'vitest';

/** One payload of Gemini's API. */
export const said = (parts: object[] | string, finishReason: string | null = 'STOP') => ({
  candidates: [
    {
      content: { role: 'model', parts: typeof parts === 'string' ? [{ text: parts }] : parts },
      finishReason: finishReason ?? undefined,
    },
  ],
  usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 3, totalTokenCount: 13 },
});

export const called = (name: string, args: object = {}, more: object = {}) => ({
  functionCall: { name, args },
  ...more,
});

export const sse = (payload: object) => `data: ${JSON.stringify(payload)}\n\n`;

export const refused = (status: number, { headers, details }: any = {}) =>
  Response.json(
    { error: { code: status, message: 'Words of the provider', status: 'X', details } },
    { status, headers },
  );

/** A `fetch` that gives these answers in turn: a `Response`, a payload, or the payloads of a stream. */
export function wire(...answers: any[]) {
  const requests: any[] = [];
  async function fetch(url: any, init: any) {
    const body = JSON.parse(init.body);
    const answer = answers[requests.length];
    requests.push({ ...body, url: String(url), headers: new Headers(init.headers), at: performance.now() });
    if (answer instanceof Response) return answer;
    const streams = body.stream || String(url).includes('alt=sse');
    return streams ? new Response([answer].flat().map(sse).join('')) : Response.json(answer);
  }
  return { fetch, requests };
}

/** The real Google provider on such a wire. */
export function gemini(...answers: any[]) {
  const { fetch, requests } = wire(...answers);
  return { providers: { google: createGoogle({ apiKey: 'key', fetch }) }, requests };
}

/** A server on loopback that lasts for the test. */
export async function listen(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}` };
}

/** The real Google provider on a real socket. */
export async function geminiServer(listener: RequestListener) {
  const { url } = await listen(listener);
  return { providers: { google: createGoogle({ apiKey: 'key', baseURL: url }) } };
}
