import type { TicketFilter } from '../contract/store.ts';
import type { Unanswered } from './checkpoint.ts';
import { approvalsIn, type PastSummary } from './past.ts';
import type { Recollection } from './recollection.ts';
import type { Summary } from './summary.ts';

/** What a new checkpoint keeps. */
export interface Kept {
  /** All that is left of the journal, the parts of newly dormant items included. */
  readonly past: PastSummary;
  readonly summary: Summary;
  /** Whether no replay enters this path again. */
  isOver(path: string): boolean;
}

/** The tickets that a replay may ask for or has to withdraw, apart from those that its dormant items name. */
export function ticketsToRead({ tickets, knowledge }: Recollection, kept: Kept): TicketFilter | undefined {
  const { past, summary, isOver } = kept;
  const asked = new Set(approvalsIn(past));
  const others = tickets.filter(({ id, answer }) => {
    const body = knowledge.waits.tickets.get(id)?.body;
    // A sealed value is not among the waits. Each is kept, so that it gets the same placeholder again.
    if (!body) return true;
    return body.kind === 'doubt'
      ? answer === undefined || !isOver(body.path)
      : answer === undefined && !asked.has(id);
  });
  const ids = new Set([...approvalsIn(summary.past), ...[...summary.open, ...others].map(({ id }) => id)]);
  const newest = tickets.at(-1);
  return newest && { ids: [...ids], from: newest.id };
}

/** A ticket that has not been read is a dormant item's, and has no answer. */
export function unansweredApprovals({ tickets, knowledge, checkpoint }: Recollection): Unanswered[] {
  const known = knowledge.waits.tickets;
  const expiries = new Map(checkpoint?.unanswered());
  // The newest is where `ticketsToRead` takes in all.
  for (const { id } of tickets.slice(0, -1)) {
    const body = known.get(id)?.body;
    if (body?.kind === 'approval') expiries.set(id, Date.parse(body.expiresAt));
  }
  return [...expiries].filter(([id]) => known.get(id)?.answer === undefined);
}
