import type { Paging } from '../contract/durable.ts';
import { callerError } from '../contract/errors.ts';
import type { Page, PageQuery } from '../contract/store.ts';
import { requireId } from '../values/owner.ts';

const DEFAULT_PAGE = 50;
export const MAX_PAGE = 500;

export const NO_PAGE: Page<never> = { items: [], next: undefined };

export function pageQuery({ limit = DEFAULT_PAGE, after }: Paging): PageQuery {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE) {
    throw callerError('INVALID_INPUT', `\`limit\` must be a whole number from 1 to ${MAX_PAGE}.`);
  }
  return { limit, after: after === undefined ? undefined : requireId(after, '`after`') };
}

export async function allPages<T>(read: (query: PageQuery) => Page<T> | PromiseLike<Page<T>>): Promise<T[]> {
  const all: T[] = [];
  let after: string | undefined;
  do {
    const page = await read({ limit: MAX_PAGE, after });
    all.push(...page.items);
    after = page.next;
  } while (after !== undefined);
  return all;
}

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
