import type { Approval } from '../contract/durable.ts';
import type { RunStore, Ticket } from '../contract/store.ts';
import { approvalOfTicket } from '../journal/approval-desk.ts';
import { type Checkpoint, readCheckpoint } from '../journal/checkpoint.ts';
import type { ApprovalTicket, TicketBody } from '../journal/entries.ts';
import { readTickets } from '../journal/recollection.ts';
import { withoutSealed } from '../values/placeholder.ts';

export interface OpenQuery {
  readonly runId: string;
  /** One of the run's tickets, which may have been answered. Only older ones count. */
  readonly before: string | undefined;
  readonly least: number;
  isWanted(approval: ApprovalTicket): boolean;
}

export function hasExpired({ expiresAt }: ApprovalTicket): boolean {
  return Date.now() >= Date.parse(expiresAt);
}

export function openAmong(tickets: readonly Ticket[]): ApprovalTicket[] {
  return tickets.flatMap(({ body, answer }) => {
    const ticket: TicketBody | undefined = answer === undefined ? JSON.parse(body) : undefined;
    return ticket?.kind === 'approval' && !hasExpired(ticket) ? ticket : [];
  });
}

/** A run's newest open approvals, newest first. It reads further back until it has enough, or all. */
export async function newestApprovals(store: RunStore, query: OpenQuery): Promise<ApprovalTicket[]> {
  const { runId, before, least, isWanted } = query;
  const checkpoint = await readCheckpoint(store, runId);
  const older = checkpoint?.unanswered() ?? [];
  for (let count = 2 * least; ; count *= 4) {
    const tickets = await withNewer(store, runId, checkpoint, older.slice(-count).concat(before ?? []));
    const end = before === undefined ? tickets.length : tickets.findIndex(({ id }) => id === before);
    const found = openAmong(tickets.slice(0, Math.max(0, end))).filter(isWanted);
    if (found.length >= least || count >= older.length || end < 0) return found.reverse();
  }
}

/** A run's oldest open approvals as an operator may see them, and how many more it has. */
export async function oldestApprovals(
  store: RunStore,
  runId: string,
  most: number,
): Promise<{ approvals: Approval[]; more: number }> {
  const checkpoint = await readCheckpoint(store, runId);
  const unanswered = checkpoint?.unanswered() ?? [];
  const known = unanswered.length > 0 ? await readTickets(store, runId, checkpoint) : [];
  const answered = new Set(known.flatMap(({ id, answer }) => (answer === undefined ? [] : id)));
  const older = unanswered.filter((id) => !answered.has(id));
  const found = openAmong(await withNewer(store, runId, checkpoint, older.slice(0, most)));
  return {
    approvals: found.slice(0, most).map((ticket) => withoutSealed(approvalOfTicket(ticket)) as Approval),
    more: Math.max(0, older.length - most) + Math.max(0, found.length - most),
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
