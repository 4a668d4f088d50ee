import type { Page, PageQuery } from './store.ts';

/** How a store whose rows have ascending keys reads one page, newest first. */
export interface KeyPaging {
  /** Read the newest `limit` rows whose key is under `below`. */
  readonly below: number;
  readonly limit: number;
  pageOf<Row extends { readonly key: number }, Item>(rows: Row[], show: (row: Row) => Item): Page<Item>;
}

/** A cursor that no page gave leads to an empty page. */
export function pagingOf({ limit, after }: PageQuery): KeyPaging {
  return {
    below: after === undefined ? Number.MAX_SAFE_INTEGER : Number(/^k(\d{1,15})$/.exec(after)?.[1] ?? 0),
    // One more than is shown tells whether there is a next page.
    limit: limit + 1,
    pageOf(rows, show) {
      const last = rows.length > limit ? rows[limit - 1] : undefined;
      return { items: rows.slice(0, limit).map(show), next: last && `k${last.key}` };
    },
  };
}
