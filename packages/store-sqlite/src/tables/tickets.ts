import type { NewTicket, Page, RunStore, Ticket, TicketFilter } from '@beddel/workflow-engine';
import { pagingOf } from '@beddel/workflow-engine/internal';
import type { Database } from '../file/database.ts';

interface TicketRow extends Omit<Ticket, 'answer'> {
  readonly key: number;
  readonly answer: string | null;
}

const TICKETS = `
  SELECT tickets.key, tickets.id, runs.id AS runId, body, answer FROM tickets JOIN runs ON runs.key = tickets.run`;

const BY_ID = `${TICKETS} WHERE tickets.id = ?`;
const BY_RUN = `${TICKETS} WHERE runs.id = ? ORDER BY tickets.key`;
/** The `+` keeps the planner from walking all of the run's tickets. */
const BY_FILTER = `${TICKETS} WHERE +runs.id = :runId AND tickets.key IN (
    SELECT key FROM tickets WHERE id IN (SELECT value FROM json_each(:ids))
    UNION ALL
    SELECT later.key FROM tickets AS first CROSS JOIN tickets AS later
    WHERE first.id = :from AND later.run = first.run AND later.key >= first.key
  ) ORDER BY tickets.key`;
const BY_NEWS = `${TICKETS} WHERE tickets.key IN (
    SELECT ticket FROM news WHERE run = (SELECT key FROM runs WHERE id = ?) AND token >= ?
  ) ORDER BY tickets.key`;
/** Takes the newest of each inbox from its index, and then the newest of those. */
const BY_INBOX = `${TICKETS} WHERE tickets.key IN (
    SELECT newest.key FROM json_each(:inboxes) AS wanted CROSS JOIN tickets AS newest
    WHERE newest.key IN (
      SELECT ticket FROM listings WHERE inbox = wanted.value AND ticket < :below ORDER BY ticket DESC LIMIT +:limit)
  ) ORDER BY tickets.key DESC LIMIT +:limit`;

export function addTickets(db: Database, run: number, tickets: readonly NewTicket[]): void {
  for (const { id, body, inboxes } of tickets) {
    const key = db.insert(
      'INSERT INTO tickets (id, run, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
      id,
      run,
      body,
    );
    if (key === undefined) continue;
    for (const inbox of new Set(inboxes)) db.run('INSERT INTO listings VALUES (?, ?)', inbox, key);
  }
}

/** Does nothing to a ticket that has an answer, or is another run's. */
export function answerTicket(db: Database, runId: string, ticketId: string, answer: string): void {
  const sql = `
    UPDATE tickets SET answer = ?
    WHERE id = ? AND answer IS NULL AND run = (SELECT key FROM runs WHERE id = ?) RETURNING key`;
  const ticket = db.get<{ key: number }>(sql, answer, ticketId, runId);
  if (ticket) db.run('DELETE FROM listings WHERE ticket = ?', ticket.key);
}

export function readTicket(db: Database, id: string): Ticket | undefined {
  const row = db.get<TicketRow>(BY_ID, id);
  return row && showTicket(row);
}

export function readTickets(db: Database, runId: string, only?: TicketFilter): Ticket[] {
  const rows = only
    ? db.all<TicketRow>(BY_FILTER, { runId, ids: JSON.stringify(only.ids), from: only.from })
    : db.all<TicketRow>(BY_RUN, runId);
  return rows.map(showTicket);
}

export function readTicketsSince(db: Database, runId: string, token: number): Ticket[] {
  return db.all<TicketRow>(BY_NEWS, runId, token).map(showTicket);
}

export function listInbox(db: Database, query: Parameters<RunStore['inbox']>[0]): Page<Ticket> {
  const inboxes = JSON.stringify(query.inboxes);
  const { below, limit, pageOf } = pagingOf(query);
  return pageOf(db.all<TicketRow>(BY_INBOX, { inboxes, below, limit }), showTicket);
}

function showTicket({ id, runId, body, answer }: TicketRow): Ticket {
  return { id, runId, body, answer: answer ?? undefined };
}
