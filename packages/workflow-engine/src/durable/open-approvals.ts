import type { Approval } from '../contract/durable.ts';
import type { RunStore, Ticket } from '../contract/store.ts';
import { approvalOfTicket } from '../journal/approval-desk.ts';
import { type Checkpoint, readCheckpoint } from '../journal/checkpoint.ts';
import type { ApprovalTicket, TicketBody } from '../journal/entries.ts';
import { readChanged } from '../journal/recollection.ts';
import { withoutSealed } from '../values/placeholder.ts';

export interface OpenQuery {
  readonly runId: string;
  /** One of the run's tickets, which may have been answered. Only older ones count. */
  readonly before: string | undefined;
  readonly least: number;
  isWanted(approval: ApprovalTicket): boolean;
}

/** A run's oldest open approvals, as an operator may see them. */
export interface FirstApprovals {
  readonly approvals: readonly Approval[];
  /** How many more it has. */
  readonly more: number;
  /** Among them all, in epoch milliseconds. */
  readonly firstExpiry: number;
}

export function hasExpired({ expiresAt }: ApprovalTicket): boolean {
  return Date.now() >= Date.parse(expiresAt);
}

/** The bodies of the tickets that have no answer. */
export function unansweredAmong(tickets: readonly Ticket[]): (TicketBody & { readonly id: string })[] {
  return tickets.flatMap(({ id, body, answer }) => (answer === undefined ? { ...JSON.parse(body), id } : []));
}

export function openAmong(tickets: readonly Ticket[]): ApprovalTicket[] {
  return unansweredAmong(tickets).flatMap((body) =>
    body.kind === 'approval' && !hasExpired(body) ? body : [],
  );
}

/** A run's newest open approvals, newest first. It reads further back until it has enough, or all. */
export async function newestApprovals(store: RunStore, query: OpenQuery): Promise<ApprovalTicket[]> {
  const { runId, before, least, isWanted } = query;
  const checkpoint = await readCheckpoint(store, runId);
  const listed = checkpoint?.unanswered() ?? [];
  const cursor = listed.findIndex(([id]) => id === before);
  const older = cursor < 0 ? listed : listed.slice(0, cursor);
  for (let count = 2 * least; ; count *= 4) {
    const ids = older.slice(-count).map(([id]) => id);
    const tickets = await withNewer(store, runId, checkpoint, ids.concat(before ?? []));
    const end = before === undefined ? tickets.length : tickets.findIndex(({ id }) => id === before);
    const found = openAmong(tickets.slice(0, Math.max(0, end))).filter(isWanted);
    if (found.length >= least || count >= older.length || end < 0) return found.reverse();
  }
}

export async function oldestApprovals(store: RunStore, runId: string, most: number): Promise<FirstApprovals> {
  const checkpoint = await readCheckpoint(store, runId);
  const listed = checkpoint?.unanswered() ?? [];
  const changed = checkpoint && listed.length > 0 ? await readChanged(store, runId, checkpoint) : [];
  const answered = new Set(changed.flatMap(({ id, answer }) => (answer === undefined ? [] : id)));
  const now = Date.now();
  const older = listed.filter(([id, expiresAt]) => now < expiresAt && !answered.has(id));
  const unread = older.splice(most).map(([, expiresAt]) => expiresAt);
  const read = openAmong(
    await withNewer(
      store,
      runId,
      checkpoint,
      older.map(([id]) => id),
    ),
  );
  const approvals = read.slice(0, most).map((ticket) => withoutSealed(approvalOfTicket(ticket)) as Approval);
  const expiries = [...read.map(({ expiresAt }) => Date.parse(expiresAt)), ...unread];
  return {
    approvals,
    more: expiries.length - approvals.length,
    firstExpiry: expiries.reduce((first, time) => Math.min(first, time), Number.POSITIVE_INFINITY),
  };
}

/** These tickets, and all that are newer than those which the checkpoint lists as unanswered. */
async function withNewer(
  store: RunStore,
  runId: string,
  checkpoint: Checkpoint | undefined,
  ids: readonly string[],
): Promise<Ticket[]> {
  return store.tickets(runId, checkpoint?.tickets && { ids, from: checkpoint.tickets.from });
}
