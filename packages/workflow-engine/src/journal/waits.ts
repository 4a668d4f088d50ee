import { Suspension } from '@beddel/core-executor';
import TinyQueue from 'tinyqueue';
import type { NewTicket, Ticket } from '../contract/store.ts';
import type { ApprovalTicket, DoubtTicket, TicketBody } from './entries.ts';
import { ancestorsOf } from './past.ts';
import type { DormantItem } from './summary.ts';

/** Why one branch has stopped. */
export interface Wait {
  readonly path: string;
  readonly ticketId?: string;
  /** Of a call in doubt, whose outcome is to settle that approval. */
  readonly approvalId?: string | undefined;
  /** When the run should be looked at again, in epoch milliseconds. */
  readonly until?: number;
  /** Set if it stands for the waits of this step's dormant items. */
  readonly step?: string;
}

type TimedWait = Wait & { readonly until: number };

export interface KnownTicket {
  readonly body: ApprovalTicket | DoubtTicket;
  answer: string | undefined;
}

/** What a run waits for, once all its branches have paused. */
export interface WaitSummary {
  /** The tickets of the waits that this stretch has met. */
  readonly met: readonly TicketBody[];
  /** The ids of the tickets that no branch waits for. Those of an earlier stretch may be left out. */
  readonly unawaited: readonly string[];
  readonly wakesAt: number | undefined;
  readonly inDoubt: boolean;
}

/**
 * What a run has asked of people, and what its branches are waiting for now. It may outlast a stretch, so that
 * the next need not enter the branches that still wait. Nothing here looks at a wait that has not changed.
 */
export class Waits {
  readonly tickets: Map<string, KnownTicket> = new Map();
  readonly #unheld: Set<string> = new Set();
  readonly #byPath: Map<string, Wait> = new Map();
  readonly #byTicket: Map<string, Wait> = new Map();
  /** By each path that they lie under. */
  readonly #below: Map<string, Set<Wait>> = new Map();
  /** It also has waits that are over, until their time comes. */
  readonly #timers: TinyQueue<TimedWait> = new TinyQueue<TimedWait>([], (a, b) => a.until - b.until);
  readonly #doubts: Set<Wait> = new Set();
  readonly #unawaited: Set<string> = new Set();
  readonly #met: Set<Wait> = new Set();

  /** Takes in tickets as the store has them. Gives the waits that their answers end. */
  learn(tickets: readonly Ticket[]): Wait[] {
    return tickets.flatMap(({ id, body: text, answer }) => {
      const body: TicketBody = this.tickets.get(id)?.body ?? JSON.parse(text);
      if (body.kind === 'sealed') return [];
      this.tickets.set(id, { body, answer });
      const wait = this.#byTicket.get(id);
      if (!wait) this.#unawaited.add(id);
      return wait && answer !== undefined ? this.#end(wait) : [];
    });
  }

  /** Gives the ticket for the next commit. */
  open(id: string, body: KnownTicket['body'], inboxes: readonly string[]): NewTicket {
    this.tickets.set(id, { body, answer: undefined });
    this.#unawaited.add(id);
    return { id, body: JSON.stringify(body), inboxes };
  }

  /** What to throw so that a branch stops, while the others go on. */
  suspend(wait: Wait): Suspension {
    const before = this.#byPath.get(wait.path);
    const same = before !== undefined && before.ticketId === wait.ticketId && before.until === wait.until;
    if (before && !same) this.#end(before);
    this.#met.add(same ? before : this.#begin(wait));
    return new Suspension();
  }

  /** Notes that a step has dormant items. Unless it `hold`s them, they are forsaken. */
  expectHold(step: string): void {
    this.#unheld.add(step);
  }

  /** The steps whose dormant items, if they have any, nothing waits for. It also gives those found meanwhile. */
  *takeUnheld(): Iterable<string> {
    yield* this.#unheld;
    this.#unheld.clear();
  }

  /** Has a step wait for its dormant items, of which `soonest` is the first to be due. */
  hold(step: string, soonest: DormantItem | undefined): void {
    // No branch has this path, and it lies under the step as its items do, so it ends whenever they would.
    const path = `${step}[`;
    this.endAt(path);
    if (!soonest) return;
    this.#begin({ path, step, ...(Number.isFinite(soonest.until) && { until: soonest.until }) });
    this.#unheld.delete(step);
  }

  all(): Iterable<Wait> {
    return this.#byPath.values();
  }

  /** Where a ticket was made, if it says. */
  pathOf(ticketId: string): string | undefined {
    return this.tickets.get(ticketId)?.body.path;
  }

  /** Ends the waits at a path and below it. */
  endAt(path: string): Wait[] {
    const own = this.#byPath.get(path);
    return [...(own ? [own] : []), ...(this.#below.get(path) ?? [])].map((wait) => this.#end(wait));
  }

  /** Ends the waits whose time has come. */
  endDue(now: number): Wait[] {
    const due: Wait[] = [];
    for (let next = this.#soonest(); next && next.until <= now; next = this.#soonest())
      due.push(this.#end(next));
    return due;
  }

  /** Closes a stretch. */
  summarize(): WaitSummary {
    const summary = {
      met: [...this.#met].flatMap(({ ticketId = '' }) => this.tickets.get(ticketId)?.body ?? []),
      unawaited: [...this.#unawaited],
      wakesAt: this.#soonest()?.until,
      inDoubt: this.#doubts.size > 0,
    };
    this.#met.clear();
    this.#unawaited.clear();
    return summary;
  }

  #begin(wait: Wait): Wait {
    const { path, ticketId, approvalId, until } = wait;
    this.#byPath.set(path, wait);
    for (const outer of ancestorsOf(path))
      this.#below.set(outer, (this.#below.get(outer) ?? new Set<Wait>()).add(wait));
    if (until !== undefined) this.#timers.push(wait as TimedWait);
    if (ticketId === undefined) return wait;
    this.#byTicket.set(ticketId, wait);
    this.#unawaited.delete(ticketId);
    if (approvalId) this.#unawaited.delete(approvalId);
    if (this.tickets.get(ticketId)?.body.kind === 'doubt') this.#doubts.add(wait);
    return wait;
  }

  #end(wait: Wait): Wait {
    const { path, ticketId, approvalId, step } = wait;
    this.#byPath.delete(path);
    if (step !== undefined) this.#unheld.add(step);
    for (const outer of ancestorsOf(path)) this.#below.get(outer)?.delete(wait);
    this.#doubts.delete(wait);
    this.#met.delete(wait);
    if (ticketId !== undefined && this.#byTicket.delete(ticketId)) this.#unawaited.add(ticketId);
    if (approvalId) this.#unawaited.add(approvalId);
    return wait;
  }

  #soonest(): TimedWait | undefined {
    for (let next = this.#timers.peek(); next; next = this.#timers.peek()) {
      if (this.#byPath.get(next.path) === next) return next;
      this.#timers.pop();
    }
    return undefined;
  }
}
