import { createIdentity, type Identity, ModuleError } from '@beddel/core-executor';
import type { Approval, ApprovalQuery, Approvals, Caller, Decision } from '../contract/durable.ts';
import { callerError } from '../contract/errors.ts';
import type { Page, PageQuery } from '../contract/store.ts';
import { approvalOfTicket, stateOf } from '../journal/approval-desk.ts';
import { type ApprovalAnswer, type ApprovalTicket, EXPIRED, type TicketBody } from '../journal/entries.ts';
import { StoredVault } from '../journal/stored-vault.ts';
import { asText } from '../text/as-text.ts';
import { INBOX, isStorableId, ownerOf } from '../values/owner.ts';
import { defused, withoutSealed } from '../values/placeholder.ts';
import { hasExpired, newestApprovals, openAmong } from './open-approvals.ts';
import { allPages, NO_PAGE, pageQuery } from './pages.ts';
import type { Recovery } from './recovery.ts';
import type { Runner } from './runner.ts';

const MAX_COMMENT = 2000;

type Answer = Parameters<Approvals['decide']>[1];

/** People's side of approvals. */
export function approvalsOf(runner: Runner, recovery: Recovery): Approvals {
  async function fromInboxes(query: ApprovalQuery, paging: PageQuery): Promise<Page<ApprovalTicket>> {
    const { identity, all } = query;
    const inboxes = all
      ? [INBOX.all]
      : [INBOX.owner(ownerOf(identity)), ...rolesOf(identity).map(INBOX.role)];
    const { items, next } = (await runner.storeIfAny?.inbox({ ...paging, inboxes })) ?? NO_PAGE;
    return { items: openAmong(items).filter(visibleTo(query)), next };
  }

  /** The cursor is the id of a page's last approval, which keeps its place once it has been decided. */
  async function fromRun(query: ApprovalQuery, { limit, after }: PageQuery): Promise<Page<ApprovalTicket>> {
    const { runId } = query;
    const store = runner.storeIfAny;
    if (!store || !isStorableId(runId)) return NO_PAGE;
    const visible = await newestApprovals(store, {
      runId,
      before: after,
      least: limit + 1,
      isWanted: visibleTo(query),
    });
    const items = visible.slice(0, limit);
    return { items, next: visible.length > limit ? items.at(-1)?.id : undefined };
  }

  async function read(query: ApprovalQuery, paging: PageQuery): Promise<Page<Approval>> {
    const { items, next } = await (query.runId === undefined ? fromInboxes : fromRun)(query, paging);
    return { items: await Promise.all(items.map((ticket) => show(ticket, !query.all))), next };
  }

  /** Whoever decides by a role has to see what they approve. Nobody else gets a sealed value this way. */
  async function show(ticket: ApprovalTicket, decides: boolean): Promise<Approval> {
    const approval = approvalOfTicket(ticket);
    const redacted = withoutSealed(approval) as Approval;
    const run =
      decides && ticket.roles.length > 0 && redacted !== approval
        ? await runner.store.run(ticket.runId)
        : undefined;
    return run
      ? ((await StoredVault.of(runner.store, run, { forShow: true }).unseal(approval)) as Approval)
      : redacted;
  }

  return {
    async list(query = {}) {
      if (query.runId === undefined) return allPages((page) => read(query, page));
      // Each further page would read the run's checkpoint again.
      return (await read(query, { limit: Number.POSITIVE_INFINITY })).items;
    },

    async page(query = {}) {
      const { items, next } = await read(query, pageQuery(query));
      return { approvals: items, next };
    },

    async decide(id, answer, { identity } = {}) {
      const ticket = await findApproval(runner, id, identity);
      try {
        return { id, runId: ticket.runId, ...(await storeDecision(runner, ticket, answer, identity)) };
      } finally {
        recovery.wake(ticket.runId);
      }
    },
  };
}

function visibleTo({ identity, all }: ApprovalQuery): (ticket: ApprovalTicket) => boolean {
  return (ticket) => all || mayDecide(ticket, identity);
}

function mayDecide({ roles, owner, requestedBy }: ApprovalTicket, identity: Caller['identity']): boolean {
  if (roles.length === 0) return owner === ownerOf(identity);
  return identity?.id !== requestedBy && rolesOf(identity).some((role) => roles.includes(role));
}

function rolesOf(identity: Caller['identity']): readonly string[] {
  return identity ? createIdentity(identity).roles : [];
}

/** An approval that this caller may decide. Only its requester is told that one exists that they may not. */
export async function findApproval(
  runner: Runner,
  id: string,
  identity: Caller['identity'],
): Promise<ApprovalTicket> {
  const stored = isStorableId(id) ? await runner.storeIfAny?.ticket(id) : undefined;
  const ticket: TicketBody | undefined = stored && JSON.parse(stored.body);
  if (ticket?.kind === 'approval') {
    if (mayDecide(ticket, identity)) return ticket;
    if (ticket.owner === ownerOf(identity)) {
      throw callerError(
        'APPROVAL_FORBIDDEN',
        `Someone else must decide this, with the role ${ticket.roles.join(' or ')}.`,
      );
    }
  }
  throw new ModuleError(
    'APPROVAL_NOT_FOUND',
    `There is no approval ${JSON.stringify(asText(id).slice(0, 100))} that this identity may decide.`,
  );
}

/** Decides once. The same person's same answer is accepted again, so that a request may be repeated. */
export async function storeDecision(
  runner: Runner,
  ticket: ApprovalTicket,
  given: Answer,
  identity: Identity | null | undefined,
): Promise<Decision> {
  const { approved, comment = null } = given ?? {};
  if (typeof approved !== 'boolean') throw callerError('INVALID_INPUT', '`approved` must be true or false.');
  if (comment !== null && (typeof comment !== 'string' || comment.length > MAX_COMMENT)) {
    throw callerError('INVALID_INPUT', `\`comment\` must be text of at most ${MAX_COMMENT} characters.`);
  }
  const decision: Decision = { approved, by: identity?.id ?? null, comment: defused(comment) };
  const text = JSON.stringify({ ...decision, owner: ownerOf(identity) } satisfies ApprovalAnswer);
  const standing = await runner.store.answer(ticket.id, hasExpired(ticket) ? EXPIRED : text);
  if (standing?.answer === text) return decision;
  const state = stateOf(JSON.parse(standing?.answer ?? EXPIRED));
  throw callerError(
    'APPROVAL_CLOSED',
    state === 'expired' ? 'This approval has expired.' : `This approval has already been ${state}.`,
  );
}
