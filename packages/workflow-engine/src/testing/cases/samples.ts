import assert from 'node:assert/strict';
import type { Awaitable } from '@beddel/core-executor';
import type { ChatKey, NewRun, NewTicket, NewTurn, Page, Release, RunStore } from '../../contract/store.ts';

/** Checks by the behaviour that they prove. Each gets an empty store. */
export type Cases = Readonly<Record<string, (store: RunStore) => Promise<void>>>;

/** Cases that ask nothing of a store which lacks an optional method. */
export function casesOf(
  method: keyof RunStore,
  cases: Record<string, (store: Required<RunStore>) => Promise<void>>,
): Cases {
  return Object.fromEntries(
    Object.entries(cases).map(([name, check]) => [
      name,
      async (store: RunStore) => store[method] && check(store as Required<RunStore>),
    ]),
  );
}

export const HOUR: number = 3_600_000;
export const CHAT: ChatKey = { owner: 'u1', chatId: 'c1' };
export const DONE: Release = { status: 'done' };
export const WAITING: Release = { status: 'waiting' };

export function newRun(id: string, fields: Partial<NewRun> = {}): NewRun {
  return {
    id,
    agentId: 'agent',
    owner: 'u1',
    chatId: undefined,
    definition: { id: 'd1', text: 'definition' },
    start: `start of ${id}`,
    tickets: [],
    turn: undefined,
    leaseMs: HOUR,
    ...fields,
  };
}

/** The fields that make a run a turn of `CHAT`. */
export function asTurn(position: number, fields: Partial<NewTurn> = {}): Partial<NewRun> {
  const texts = { promptId: `p${position}`, prompt: `prompt ${position}`, title: `title ${position}` };
  return { ...CHAT, turn: { position, replaces: false, ...texts, ...fields } };
}

export function newTicket(id: string, ...inboxes: string[]): NewTicket {
  return { id, body: `body of ${id}`, inboxes };
}

/** Makes a run and, given `release`, lets go of it. */
export async function make(
  store: RunStore,
  id: string,
  fields: Partial<NewRun> = {},
  release?: Release,
): Promise<void> {
  assert.equal(await store.create(newRun(id, fields)), 'created');
  if (release) await letGo(store, id, release);
}

/** Releases a run that has only its first entry. Gives whether it is due at once. */
export async function letGo(store: RunStore, id: string, release: Release, token = 1): Promise<boolean> {
  const result = await store.commit(id, token, { from: 1, entries: [], release });
  assert.ok(result, `the release of ${id} was refused`);
  return result.due;
}

/** For a time left, which has shrunk by however long the check has taken. */
export function assertAbout(actual: number | undefined, expected: number): void {
  assert.ok(
    actual !== undefined && actual <= expected + 1 && actual > expected - 60_000,
    `${actual} ms should be just under ${expected} ms`,
  );
}

export function idsOf(page: Page<{ readonly id: string }>): string[] {
  return page.items.map(({ id }) => id);
}

/** The ids on each page, following `next` to the end. */
export async function pagesOf(
  read: (after: string | undefined) => Awaitable<Page<{ readonly id: string }>>,
): Promise<string[][]> {
  const pages: string[][] = [];
  let after: string | undefined;
  do {
    const page = await read(after);
    assert.ok(pages.push(idsOf(page)) < 100, 'the pages never end');
    after = page.next;
  } while (after !== undefined);
  return pages;
}
