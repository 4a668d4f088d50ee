import { privateJson } from '../answer/private.ts';
import { readJsonBody } from '../request/body.ts';
import { pagingOf } from '../request/paging.ts';
import type { Exchange } from './route.ts';

export async function listApprovals({ app, request, identity }: Exchange): Promise<Response> {
  const { approvals, next = null } = await app.approvals.page({ ...pagingOf(request), identity });
  return privateJson({ approvals, next });
}

export async function decideApproval({ app, request, id, identity, onStore }: Exchange): Promise<Response> {
  const { approved, comment } = await readJsonBody(request, app.limits);
  // The engine checks both.
  const answer = { approved: approved as boolean, comment: comment as string | undefined };
  const decision = await app.approvals.decide(id, answer, { identity });
  onStore();
  return privateJson(decision);
}
