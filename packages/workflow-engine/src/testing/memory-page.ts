import type { Page, PageQuery } from '../contract/store.ts';

/** A record that knows its place among those made before and after it. */
export interface Ordered {
  readonly order: number;
}

export function pageOf<R extends Ordered, T>(
  records: R[],
  query: PageQuery,
  show: (record: R) => T,
): Page<T> {
  const below = query.after === undefined ? Infinity : Number(/^k(\d+)$/.exec(query.after)?.[1] ?? 0);
  const rest = records.filter(({ order }) => order < below).sort((a, b) => b.order - a.order);
  const last = rest.length > query.limit ? rest[query.limit - 1] : undefined;
  return { items: rest.slice(0, query.limit).map(show), next: last && `k${last.order}` };
}
