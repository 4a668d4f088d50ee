import { pagingOf } from '../contract/paging.ts';
import type { Page, PageQuery } from '../contract/store.ts';

/** A record that knows its place among those made before and after it. */
export interface Ordered {
  readonly key: number;
}

export function pageOf<R extends Ordered, T>(
  records: R[],
  query: PageQuery,
  show: (record: R) => T,
): Page<T> {
  const paging = pagingOf(query);
  const rest = records.filter(({ key }) => key < paging.below).sort((a, b) => b.key - a.key);
  return paging.pageOf(rest, show);
}
