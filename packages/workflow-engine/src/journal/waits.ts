import { Suspension } from '@beddel/core-executor';
import type { Ticket } from '../contract/store.ts';
import type { TicketBody } from './entries.ts';
import type { Journal } from './journal.ts';
import { ancestorsOf } from './past.ts';

/** Why one branch has stopped. */
export interface Wait {
  readonly ticketId?: string;
  /** When the run should be looked at again, in epoch milliseconds. */
  readonly until?: number;
}

export interface KnownTicket {
  readonly body: TicketBody;
  answer: string | undefined;
}

/** What a run has asked of people, and what its branches are waiting for now. */
export class Waits {
  readonly tickets: Map<string, KnownTicket>;
  readonly #byPath: Map<string, Wait> = new Map();
  /** Where failures were handled. Nothing waits below them any more. */
  readonly #abandoned: Set<string> = new Set();
  readonly #journal: Journal;

  constructor(journal: Journal, tickets: readonly Ticket[]) {
    this.#journal = journal;
    this.tickets = new Map();
    for (const { id, body: text, answer } of tickets) {
      const body: TicketBody = JSON.parse(text);
      if (body.kind !== 'sealed') this.tickets.set(id, { body, answer });
    }
  }

  /** Adds a ticket to the next commit. */
  open(id: string, body: TicketBody, inboxes: readonly string[]): KnownTicket {
    const ticket = { body, answer: undefined };
    this.tickets.set(id, ticket);
    this.#journal.addTicket({ id, body: JSON.stringify(body), inboxes });
    return ticket;
  }

  /** What to throw so that the branch at `path` stops, while the others go on. */
  suspend(path: string, wait: Wait): Suspension {
    this.#byPath.set(path, wait);
    return new Suspension();
  }

  abandon(path: string): void {
    if (this.#byPath.size > 0) this.#abandoned.add(path);
  }

  current(): Wait[] {
    return [...this.#byPath].flatMap(([path, wait]) => (this.#isAbandoned(path) ? [] : wait));
  }

  #isAbandoned(path: string): boolean {
    return this.#abandoned.size > 0 && ancestorsOf(path).some((ancestor) => this.#abandoned.has(ancestor));
  }
}
