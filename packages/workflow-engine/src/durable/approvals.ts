import { createIdentity, type Identity, ModuleError } from '@beddel/core-executor';
import type { Approval, Approvals, Caller, Decision } from '../contract/durable.ts';
import { callerError } from '../contract/errors.ts';
import type { Page, PageQuery } from '../contract/store.ts';
import { approvalOfTicket, stateOf } from '../journal/approval-desk.ts';
import { type ApprovalAnswer, type ApprovalTicket, EXPIRED, type TicketBody } from '../journal/entries.ts';
import { StoredVault } from '../journal/stored-vault.ts';
import { asText } from '../text/parse-text.ts';
import { INBOX, isStorableId, ownerOf } from '../values/owner.ts';
import { defused, withoutSealed } from '../values/placeholder.ts';
import { allPages, NO_PAGE, pageQuery } from './pages.ts';
import type { Recovery } from './recovery.ts';
import type { Runner } from './runner.ts';

const MAX_COMMENT = 2000;

type Answer = Parameters<Approvals['decide']>[1];

/** People's side of approvals. */
export function approvalsOf(runner: Runner, recovery: Recovery): Approvals {
  async function read(
    { identity, all }: Caller & { all?: boolean },
    query: PageQuery,
  ): Promise<Page<Approval>> {
    const inboxes = all
      ? [INBOX.all]
      : [INBOX.owner(ownerOf(identity)), ...rolesOf(identity).map(INBOX.role)];
    const { items, next } = (await runner.storeIfAny?.inbox({ ...query, inboxes })) ?? NO_PAGE;
    const tickets = items.map(({ body }) => JSON.parse(body) as ApprovalTicket);
    const open = tickets.filter((ticket) => !hasExpired(ticket) && (all || mayDecide(ticket, identity)));
    return { items: await Promise.all(open.map((ticket) => show(ticket, !all))), next };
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
    list: (query = {}) => allPages((page) => read(query, page)),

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

function hasExpired({ expiresAt }: ApprovalTicket): boolean {
  return Date.now() >= Date.parse(expiresAt);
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
