import { toJson } from '@beddel/core-executor/internal';

/** What is stored belongs to one identity, so no cache may keep an answer about it. */
const NO_STORE: Readonly<Record<string, string>> = { 'cache-control': 'no-store' };

export function privateJson(body: unknown): Response {
  return new Response(toJson(body), { headers: { ...NO_STORE, 'content-type': 'application/json' } });
}

export function noContent(): Response {
  return new Response(null, { status: 204, headers: NO_STORE });
}

/** The response is copied, since one that a primitive got from `fetch` has frozen headers. */
export function asPrivate(response: Response, cookie: string | undefined): Response {
  const copy = new Response(response.body, response);
  if (!copy.headers.get('cache-control')?.includes('no-store'))
    copy.headers.append('cache-control', 'no-store');
  if (cookie !== undefined) copy.headers.append('set-cookie', cookie);
  return copy;
}
