import type { Page, PageQuery } from '@beddel/workflow-engine';

/** `read` gives the newest `limit` rows whose key is under `below`. */
export async function readPage<Row extends { readonly key: number }, Item>(
  { limit, after }: PageQuery,
  read: (below: number, limit: number) => Promise<Row[]>,
  show: (row: Row) => Item,
): Promise<Page<Item>> {
  const below = after === undefined ? Number.MAX_SAFE_INTEGER : Number(/^k(\d{1,15})$/.exec(after)?.[1] ?? 0);
  const rows = await read(below, limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(show), next: last && `k${last.key}` };
}
