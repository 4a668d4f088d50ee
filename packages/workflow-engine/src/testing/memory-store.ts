import type {
  Change,
  ChatKey,
  NewRun,
  NewTicket,
  Page,
  Release,
  RunStore,
  StoredRun,
  Thread,
  Ticket,
  TicketFilter,
  Turn,
} from '../contract/store.ts';
import { hasEnded } from '../durable/standing.ts';
import { type Ordered, pageOf } from './memory-page.ts';
import { MemoryThread } from './memory-thread.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };
type Query<M extends 'runs' | 'inbox' | 'threads'> = Parameters<RunStore[M]>[0];

interface RunRecord extends Writable<Omit<StoredRun, 'dueIn'>>, Ordered {
  dueAt: number | undefined;
  /** It was answered or cancelled since its claim. */
  woken: boolean;
  readonly journal: string[];
  checkpoint: string | undefined;
  readonly tickets: TicketRecord[];
  readonly chat: ChatRecord | undefined;
}

interface TicketRecord extends NewTicket, Ordered {
  readonly run: RunRecord;
  answer: string | undefined;
  /** The run's token when it was made or answered. */
  token: number;
}

interface ChatRecord extends ChatKey {
  readonly runs: Set<RunRecord>;
  readonly thread: MemoryThread;
}

/**
 * A `RunStore` for tests. It keeps its runs for as long as the object lives, also across `close`, and reads
 * the time from `Date.now`, so fake timers move it. Its lists look at every record.
 */
export function memoryStore(): RunStore {
  return new MemoryStore();
}

class MemoryStore implements RunStore {
  readonly #runs = new Map<string, RunRecord>();
  readonly #tickets = new Map<string, TicketRecord>();
  readonly #chats = new Map<string, ChatRecord>();
  readonly #definitions = new Map<string, string>();
  readonly #counts = new Map<string, { count: number; resetAt: number }>();
  #order = 0;
  #secret: string | undefined;

  create(made: NewRun): 'created' | 'exists' | 'busy' {
    const { id, agentId, owner, chatId, definition, turn } = made;
    if (this.#runs.has(id)) return 'exists';
    const chat = chatId === undefined ? undefined : this.#openChat({ owner, chatId });
    if (turn && chat && (isRunning(chat) || !chat.thread.hasRoomFor(turn))) return 'busy';

    const now = Date.now();
    const run: RunRecord = {
      id,
      agentId,
      owner,
      chatId,
      turn: turn?.position,
      definitionId: definition.id,
      status: 'running',
      token: 1,
      cancelled: false,
      outcome: undefined,
      createdAt: now,
      updatedAt: now,
      key: ++this.#order,
      dueAt: now + made.leaseMs,
      woken: false,
      journal: [made.start],
      checkpoint: undefined,
      tickets: [],
      chat,
    };
    this.#runs.set(id, run);
    if (!this.#definitions.has(definition.id)) this.#definitions.set(definition.id, definition.text);
    this.#addTickets(run, made.tickets);
    chat?.runs.add(run);
    if (turn) chat?.thread.add(turn, run);
    return 'created';
  }

  claim(runId: string, leaseMs: number): StoredRun | undefined {
    const run = this.#runs.get(runId);
    const now = Date.now();
    if (run === undefined || !isDue(run, now)) return undefined;
    run.status = 'running';
    run.token += 1;
    run.dueAt = now + leaseMs;
    run.woken = false;
    run.updatedAt = now;
    return showRun(run);
  }

  commit(runId: string, token: number, change: Change): { cancelled: boolean; due: boolean } | undefined {
    const run = this.#runs.get(runId);
    if (run?.status !== 'running' || run.token !== token) return undefined;
    change.entries.forEach((entry, offset) => {
      run.journal[change.from + offset] ??= entry;
    });
    this.#addTickets(run, change.tickets ?? []);
    for (const id of change.withdraw?.ids ?? []) {
      const ticket = this.#tickets.get(id);
      if (ticket?.run === run && ticket.answer === undefined) settle(ticket, change.withdraw?.answer);
    }
    if (change.leaseMs !== undefined) run.dueAt = Date.now() + change.leaseMs;
    return { cancelled: run.cancelled, due: change.release !== undefined && release(run, change.release) };
  }

  cancel(runId: string): void {
    const run = this.#runs.get(runId);
    if (run === undefined || hasEnded(run)) return;
    run.cancelled = true;
    wake(run);
  }

  answer(ticketId: string, answer: string): { answer: string; first: boolean } | undefined {
    const ticket = this.#tickets.get(ticketId);
    if (ticket === undefined) return undefined;
    if (ticket.answer !== undefined) return { answer: ticket.answer, first: false };
    settle(ticket, answer);
    wake(ticket.run);
    return { answer, first: true };
  }

  run(runId: string): StoredRun | undefined {
    const run = this.#runs.get(runId);
    return run && showRun(run);
  }

  runs(query: Query<'runs'>): Page<StoredRun> {
    const runs = query.chat ? (this.#chats.get(keyOf(query.chat))?.runs ?? []) : this.#runs.values();
    const matches = [...runs].filter(({ status }) => query.statuses?.includes(status) ?? true);
    return pageOf(matches, query, showRun);
  }

  due(limit: number): string[] {
    const now = Date.now();
    const due = [...this.#runs.values()].filter((run) => isDue(run, now));
    due.sort((a, b) => Number(a.dueAt) - Number(b.dueAt));
    return due.slice(0, limit).map(({ id }) => id);
  }

  entries(runId: string, from: number, limit: number = Infinity): string[] {
    return this.#runs.get(runId)?.journal.slice(from, from + limit) ?? [];
  }

  checkpoint(runId: string): string | undefined {
    return this.#runs.get(runId)?.checkpoint;
  }

  definition(id: string): string | undefined {
    return this.#definitions.get(id);
  }

  ticket(id: string): Ticket | undefined {
    const ticket = this.#tickets.get(id);
    return ticket && showTicket(ticket);
  }

  tickets(runId: string, only?: TicketFilter): Ticket[] {
    const ids = new Set(only?.ids);
    const from = only ? (this.#tickets.get(only.from)?.key ?? Infinity) : 0;
    const tickets = this.#runs.get(runId)?.tickets ?? [];
    return tickets.filter(({ id, key }) => key >= from || ids.has(id)).map(showTicket);
  }

  ticketsSince(runId: string, token: number): Ticket[] {
    return (this.#runs.get(runId)?.tickets ?? []).filter((ticket) => ticket.token >= token).map(showTicket);
  }

  inbox(query: Query<'inbox'>): Page<Ticket> {
    const listed = [...this.#tickets.values()].filter(
      ({ answer, inboxes }) => answer === undefined && inboxes.some((name) => query.inboxes.includes(name)),
    );
    return pageOf(listed, query, showTicket);
  }

  turns(chat: ChatKey, query: Parameters<RunStore['turns']>[1]): Turn[] {
    return this.#chats.get(keyOf(chat))?.thread.turns(query) ?? [];
  }

  threads(query: Query<'threads'>): Page<Thread> {
    const owned = [...this.#chats.values()].filter(({ owner }) => owner === query.owner);
    const summaries = owned.flatMap(({ chatId, thread }) => thread.summary(chatId) ?? []);
    return pageOf(summaries, query, ({ thread }) => thread);
  }

  forget(chat: ChatKey): void {
    for (const run of this.#chats.get(keyOf(chat))?.runs ?? []) this.#delete(run);
  }

  prune(age: number, limit: number): number {
    const now = Date.now();
    const isOld = (run: RunRecord): boolean => hasEnded(run) && run.updatedAt < now - age;
    const before = this.#runs.size;
    for (const run of this.#runs.values()) {
      if (before - this.#runs.size >= limit) break;
      const together = run.turn === undefined ? [run] : [...(run.chat?.runs ?? [run])];
      if (together.every(isOld)) for (const old of together) this.#delete(old);
    }
    const used = new Set([...this.#runs.values()].map(({ definitionId }) => definitionId));
    for (const id of this.#definitions.keys()) if (!used.has(id)) this.#definitions.delete(id);
    for (const [key, { resetAt }] of this.#counts) if (resetAt <= now) this.#counts.delete(key);
    return before - this.#runs.size;
  }

  count(key: string, windowMs: number): { count: number; resetIn: number } {
    const now = Date.now();
    const kept = this.#counts.get(key);
    const window = kept && kept.resetAt > now ? kept : { count: 0, resetAt: now + windowMs };
    this.#counts.set(key, window);
    return { count: ++window.count, resetIn: window.resetAt - now };
  }

  secret(): string {
    this.#secret ??= crypto.randomUUID() + crypto.randomUUID();
    return this.#secret;
  }

  close(): void {}

  #openChat(key: ChatKey): ChatRecord {
    const chat = this.#chats.get(keyOf(key)) ?? { ...key, runs: new Set(), thread: new MemoryThread() };
    this.#chats.set(keyOf(key), chat);
    return chat;
  }

  #addTickets(run: RunRecord, tickets: readonly NewTicket[]): void {
    for (const { id, body, inboxes } of tickets) {
      if (this.#tickets.has(id)) continue;
      const ticket = {
        id,
        body,
        inboxes: [...inboxes],
        run,
        answer: undefined,
        token: run.token,
        key: ++this.#order,
      };
      this.#tickets.set(id, ticket);
      run.tickets.push(ticket);
    }
  }

  #delete(run: RunRecord): void {
    this.#runs.delete(run.id);
    for (const { id } of run.tickets) this.#tickets.delete(id);
    run.chat?.runs.delete(run);
    if (run.chat?.runs.size === 0) this.#chats.delete(keyOf(run.chat));
  }
}

/** Gives whether the run is due at once. */
function release(run: RunRecord, { status, dueIn, outcome, checkpoint, reply }: Release): boolean {
  const now = Date.now();
  const wait = run.woken ? 0 : dueIn;
  run.status = status;
  run.outcome = outcome;
  run.checkpoint = hasEnded(run) ? undefined : (checkpoint ?? run.checkpoint);
  run.updatedAt = now;
  run.dueAt = hasEnded(run) || wait === undefined ? undefined : now + wait;
  if (reply !== undefined) run.chat?.thread.reply(run, reply);
  return isDue(run, now);
}

function settle(ticket: TicketRecord, answer: string | undefined): void {
  ticket.answer = answer;
  ticket.token = ticket.run.token;
}

function wake(run: RunRecord): void {
  if (run.status === 'running') run.woken = true;
  else if (!hasEnded(run)) run.dueAt = Math.min(run.dueAt ?? Infinity, Date.now());
}

function isDue({ dueAt }: RunRecord, now: number): boolean {
  return dueAt !== undefined && dueAt <= now;
}

function isRunning(chat: ChatRecord): boolean {
  return [...chat.runs].some(({ status }) => status === 'running');
}

function keyOf({ owner, chatId }: ChatKey): string {
  return `${owner}\0${chatId}`;
}

function showRun({ key, dueAt, woken, journal, checkpoint, tickets, chat, ...run }: RunRecord): StoredRun {
  return { ...run, dueIn: dueAt === undefined ? undefined : dueAt - Date.now() };
}

function showTicket({ id, run, body, answer }: TicketRecord): Ticket {
  return { id, runId: run.id, body, answer };
}
