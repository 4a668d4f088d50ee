import {
  ApprovalDeniedError,
  type Context,
  type Logger,
  ModuleTimeoutError,
  redactSensitive,
} from '@beddel/core-executor';
import type { Approval, Decision } from '../contract/durable.ts';
import type { ApprovalRequest } from '../contract/frame.ts';
import type { ChatKey, RunStore } from '../contract/store.ts';
import type { ApprovalParts } from '../stream/approval-parts.ts';
import { decode, type Encoded } from '../values/codec.ts';
import { INBOX } from '../values/owner.ts';
import { withoutSealed } from '../values/placeholder.ts';
import { type ApprovalAnswer, type ApprovalTicket, EXPIRED } from './entries.ts';
import { type Journal, storeFailure } from './journal.ts';
import type { Past } from './past.ts';
import type { KnownTicket, Waits } from './waits.ts';

const DEFAULT_EXPIRY: number = 7 * 24 * 3_600_000;
const NOTIFY_TIMEOUT = 30_000;
const NOTIFY_AGAIN_AFTER = 30_000;
const LATEST_TIME = 8.64e15;

export interface DeskSettings {
  readonly runId: string;
  readonly owner: string;
  readonly requestedBy: string | null;
  readonly chat: ChatKey | undefined;
  readonly store: RunStore;
  readonly journal: Journal;
  readonly past: Past;
  readonly waits: Waits;
  readonly parts: ApprovalParts;
  readonly logger: Logger;
  readonly onApproval: ((approval: Approval) => unknown) | undefined;
  /** Stops the run for a fault that is not its own. */
  fail(error: Error): void;
}

/** The call that an approval is bound to. */
export interface ApprovedCall {
  readonly moduleId: string;
  readonly input: Encoded;
}

/** A run's side of its approvals: it asks once, and on each replay looks for the answer. */
export class ApprovalDesk {
  readonly #settings: DeskSettings;

  constructor(settings: DeskSettings) {
    this.#settings = settings;
  }

  /** Stores a new approval, and gives its id. */
  async ask(path: string, request: ApprovalRequest, call?: ApprovedCall): Promise<string> {
    const { runId, owner, requestedBy, chat, journal, waits, parts } = this.#settings;
    const { message, roles, expires = DEFAULT_EXPIRY } = request;
    const id = crypto.randomUUID();
    const at = Date.now();
    const expiresAt = new Date(Math.min(at + expires, LATEST_TIME)).toISOString();
    const moduleId = call?.moduleId;
    const body: ApprovalTicket = {
      kind: 'approval',
      id,
      runId,
      moduleId,
      input: call?.input,
      message,
      requestedBy,
      roles,
      expiresAt,
      owner,
      path,
    };
    const deciders =
      roles.length > 0 ? roles.map(INBOX.role) : [INBOX.owner(owner), ...(chat ? [INBOX.chat(chat)] : [])];
    journal.addTicket(waits.open(id, body, [INBOX.all, ...new Set(deciders)]));
    if (roles.length > 0) parts.announce(id);
    journal.add({ type: 'asked', path, at, moduleId, approvalId: id, input: call?.input });
    await journal.commit();
    return id;
  }

  /** Gives the answer if there is one, and otherwise suspends the branch. */
  async answerTo(path: string, id: string, context: Context): Promise<ApprovalAnswer> {
    const { store, waits, fail } = this.#settings;
    const ticket = waits.tickets.get(id) as KnownTicket & { body: ApprovalTicket };
    const expiresAt = Date.parse(ticket.body.expiresAt);
    if (ticket.answer === undefined && Date.now() >= expiresAt) {
      try {
        // A decision may arrive at this very moment, and the store says which came first.
        ticket.answer = (await store.answer(id, EXPIRED))?.answer;
      } catch (error) {
        fail(storeFailure(error));
        throw error;
      }
    }
    if (ticket.answer !== undefined) return JSON.parse(ticket.answer);
    const notified = await this.#notify(ticket.body);
    // A branch that was given up meanwhile waits for nothing.
    context.throwIfAborted();
    throw waits.suspend({
      path,
      ticketId: id,
      until: notified ? expiresAt : Math.min(expiresAt, Date.now() + NOTIFY_AGAIN_AFTER),
    });
  }

  async #notify(ticket: ApprovalTicket): Promise<boolean> {
    const { onApproval, past, journal, logger } = this.#settings;
    const key = notifiedNote(ticket.id);
    if (!onApproval || past.wasDone(key)) return true;
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(
      () => late.reject(new ModuleTimeoutError('onApproval', NOTIFY_TIMEOUT)),
      NOTIFY_TIMEOUT,
    );
    try {
      await Promise.race([onApproval(withoutSealed(approvalOfTicket(ticket)) as Approval), late.promise]);
    } catch (error) {
      logger.error(`beddel: onApproval failed for approval ${ticket.id}, and will be called again`, error);
      return false;
    } finally {
      clearTimeout(timer);
    }
    journal.add({ type: 'done', key });
    return true;
  }
}

/** What the journal notes once `onApproval` has heard of an approval. */
export function notifiedNote(approvalId: string): string {
  return `notified ${approvalId}`;
}

export function approvalOfTicket({
  kind: _kind,
  owner: _owner,
  path: _path,
  input,
  moduleId,
  ...approval
}: ApprovalTicket): Approval {
  return moduleId === undefined ? approval : { ...approval, moduleId, input: shownInput(input) };
}

/** A stored input with no secret in it but as a placeholder. */
export function shownInput(input: Encoded): unknown {
  return redactSensitive(decode(input, true), {});
}

/** The decision, if it was to approve. Throws for any other answer. */
export function requireApproval(answer: ApprovalAnswer): Decision {
  const { approved, by, comment }: Decision =
    'lapsed' in answer ? { approved: false, by: null, comment: null } : answer;
  if (approved) return { approved, by, comment };
  const reason =
    'lapsed' in answer ? 'Nobody approved it in time.' : `It was refused${comment ? `: ${comment}` : '.'}`;
  const error = new ApprovalDeniedError(reason, { by, comment });
  error.expose = true;
  throw error;
}

export function stateOf(answer: ApprovalAnswer): 'approved' | 'refused' | 'expired' | 'withdrawn' {
  if ('lapsed' in answer) return answer.lapsed;
  return answer.approved ? 'approved' : 'refused';
}
