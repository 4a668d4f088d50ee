import type { Page, RunStore, Ticket, TicketFilter } from '@beddel/workflow-engine';
import { pagingOf } from '@beddel/workflow-engine/internal';
import type { Database } from '../server/database.ts';

interface TicketRow extends Omit<Ticket, 'answer'> {
  readonly key: number;
  readonly answer: string | null;
}

const TICKETS = `
  SELECT key, id, (SELECT id FROM beddel.runs WHERE key = tickets.run) AS "runId", body, answer FROM beddel.tickets`;

const RUN = '(SELECT key FROM beddel.runs WHERE id = $1)';
const BY_RUN = `${TICKETS} WHERE run = ${RUN} ORDER BY key`;
/** The `+ 0` keeps the planner from walking all of the run's tickets. */
const BY_FILTER = `${TICKETS} WHERE id = ANY ($2) AND run + 0 = ${RUN}
  UNION ${TICKETS} WHERE run = ${RUN} AND key >= (SELECT key FROM beddel.tickets WHERE id = $3)
  ORDER BY key`;

export function answer(
  db: Database,
  id: string,
  text: string,
): Promise<{ answer: string; first: boolean } | undefined> {
  return db.value('SELECT beddel.answer_ticket($1, $2, $3) AS value', id, text, crypto.randomUUID());
}

export async function readTicket(db: Database, id: string): Promise<Ticket | undefined> {
  const [row] = await db.all<TicketRow>(`${TICKETS} WHERE id = $1`, id);
  return row && showTicket(row);
}

export async function readTickets(db: Database, runId: string, only?: TicketFilter): Promise<Ticket[]> {
  const rows = only
    ? db.all<TicketRow>(BY_FILTER, runId, only.ids, only.from)
    : db.all<TicketRow>(BY_RUN, runId);
  return (await rows).map(showTicket);
}

/** The `+ 0` keeps the planner from walking all of the run's tickets for their order. */
export async function readTicketsSince(db: Database, runId: string, token: number): Promise<Ticket[]> {
  const sql = `${TICKETS} WHERE run = ${RUN} AND token >= $2 ORDER BY key + 0`;
  return (await db.all<TicketRow>(sql, runId, token)).map(showTicket);
}

/** Takes the newest of each inbox from its index, and then the newest of those. */
export async function listInbox(
  db: Database,
  query: Parameters<RunStore['inbox']>[0],
): Promise<Page<Ticket>> {
  const sql = `${TICKETS} WHERE key = ANY (ARRAY(
      SELECT ticket FROM unnest($1::text[]) AS wanted, LATERAL (
        SELECT ticket FROM beddel.listings WHERE inbox = wanted AND ticket < $2 ORDER BY ticket DESC LIMIT $3
      ) AS newest
    )) ORDER BY key DESC LIMIT $3`;
  const { below, limit, pageOf } = pagingOf(query);
  return pageOf(await db.all<TicketRow>(sql, query.inboxes, below, limit), showTicket);
}

function showTicket({ id, runId, body, answer }: TicketRow): Ticket {
  return { id, runId, body, answer: answer ?? undefined };
}
