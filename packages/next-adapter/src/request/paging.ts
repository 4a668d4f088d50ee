import type { Paging } from '@beddel/workflow-engine';

/** The engine checks both values. An empty one counts as not given, as in `?after=` for a first page. */
export function pagingOf(request: Request): Paging {
  const query = new URL(request.url).searchParams;
  const limit = query.get('limit');
  return { limit: limit ? Number(limit) : undefined, after: query.get('after') || undefined };
}
