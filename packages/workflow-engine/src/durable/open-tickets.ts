import type { RunStore, Ticket } from '../contract/store.ts';
import { readCheckpoint } from '../journal/checkpoint.ts';

/**
 * A run's unanswered tickets, oldest first; with `before`, those that are older than that ticket of the run.
 * Its checkpoint spares reading the tickets of the items and rounds that have ended.
 */
export async function openTickets(store: RunStore, runId: string, before?: string): Promise<Ticket[]> {
  const only = readCheckpoint(await store.checkpoint?.(runId))?.tickets;
  const tickets = await store.tickets(runId, only && { ...only, ids: only.ids.concat(before ?? []) });
  const end = before === undefined ? tickets.length : tickets.findIndex(({ id }) => id === before);
  return tickets.filter(({ answer }, index) => index < end && answer === undefined);
}
