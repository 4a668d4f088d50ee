/**
 * Answers a request that may come from a page of one of `origins`, which `serve` is told as `invited`.
 * Such a page has its preflight answered, and may read the response.
 */
export async function acrossOrigins(
  origins: ReadonlySet<string>,
  request: Request,
  serve: (invited: boolean) => Promise<Response>,
): Promise<Response> {
  const origin = request.headers.get('origin');
  if (origin === null || !origins.has(origin)) return serve(false);
  return shareWith(origin, request.method === 'OPTIONS' ? preflightResponse(request) : await serve(true));
}

/** Answers the question that a browser asks before it lets an allowed origin's page call. */
function preflightResponse(request: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      'access-control-allow-methods': 'GET, POST, DELETE',
      'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '600',
    },
  });
}

/** Lets the pages of `origin` read the response. It is copied, since one from `fetch` has frozen headers. */
function shareWith(origin: string, response: Response): Response {
  const shared = new Response(response.body, response);
  shared.headers.set('access-control-allow-origin', origin);
  shared.headers.set('access-control-allow-credentials', 'true');
  shared.headers.append('access-control-expose-headers', 'retry-after');
  shared.headers.append('vary', 'origin');
  return shared;
}
