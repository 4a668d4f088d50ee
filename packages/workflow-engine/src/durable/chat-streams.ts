import type { Identity } from '@beddel/core-executor';
import { readPath } from '@beddel/yaml-source';
import { callerError } from '../contract/errors.ts';
import type { Entry } from '../journal/entries.ts';
import { isRecord } from '../shapes/shape.ts';
import { forReplay, settlingFirst } from '../stream/approval-parts.ts';
import { APPROVAL_PREFIX } from '../stream/chunks.ts';
import type { Success } from '../stream/ending.ts';
import type { Outlet } from '../stream/outlet.ts';
import { findApproval, storeDecision } from './approvals.ts';
import { type Following, follow } from './follow.ts';
import type { Recovery } from './recovery.ts';
import type { Runner } from './runner.ts';

/** Our own tool parts in the assistant message that a chat client has posted back. */
export function approvalPartsIn(input: unknown): Record<string, unknown>[] {
  const messages = readPath(input, ['messages']);
  const last: unknown = Array.isArray(messages) ? messages.at(-1) : undefined;
  const parts = readPath(last, ['role']) === 'assistant' ? readPath(last, ['parts']) : undefined;
  return Array.isArray(parts)
    ? parts.filter(isRecord).filter(({ toolCallId }) => String(toolCallId).startsWith(APPROVAL_PREFIX))
    : [];
}

export function isAnswered(part: Record<string, unknown>): boolean {
  return part.state === 'approval-responded';
}

export interface Continuation {
  readonly parts: readonly Record<string, unknown>[];
  readonly identity: Identity | null | undefined;
  readonly outlet: Outlet;
}

/**
 * Takes the owner's answers from the stock client, and streams what the run does next into the same
 * message. Nothing is read from a part but its approval's id and the answer.
 */
export async function continueChat(
  runner: Runner,
  recovery: Recovery,
  continuation: Continuation,
  following: Following,
): Promise<Success> {
  const { parts, identity, outlet } = continuation;
  const answers = await Promise.all(
    parts.filter(isAnswered).map(async ({ approval }) => ({
      ticket: await findApproval(runner, readPath(approval, ['id']) as string, identity),
      answer: {
        approved: readPath(approval, ['approved']) as boolean,
        comment: readPath(approval, ['reason']) as string | undefined,
      },
    })),
  );
  const runId = answers[0]?.ticket.runId as string;
  if (answers.some(({ ticket }) => ticket.runId !== runId || ticket.roles.length > 0)) {
    throw callerError('INVALID_INPUT', "A message can answer only its own run's approvals.");
  }
  try {
    for (const { ticket, answer } of answers) await storeDecision(runner, ticket, answer, identity);
  } finally {
    recovery.wake(runId, following.occasion);
  }

  // The client has had all up to the last request that its message shows.
  const known = new Set(parts.map(({ toolCallId }) => toolCallId));
  const entries = (await runner.store.entries(runId, 0)).map((text) => JSON.parse(text) as Entry);
  const asked = entries.findLastIndex(({ chunks }) =>
    chunks?.some((chunk) => chunk.type === 'tool-approval-request' && known.has(chunk.toolCallId)),
  );
  const gate = settlingFirst(
    answers.map(({ ticket }) => ticket.id),
    (chunk) => outlet.send(chunk),
  );
  outlet.send({ type: 'start', messageId: runId });
  outlet.begin();
  try {
    return await follow(runner, runId, { ...following, follower: { cursor: asked + 1, send: gate.send } });
  } finally {
    gate.end();
  }
}

/** Sends a run's message again from its start, for a client to replace its own copy with. */
export async function replayChat(
  runner: Runner,
  runId: string,
  outlet: Outlet,
  following: Following,
): Promise<Success> {
  const decided = (await runner.store.tickets(runId)).flatMap(({ id, answer }) =>
    answer === undefined ? [] : id,
  );
  outlet.send({ type: 'start', messageId: runId });
  outlet.begin();
  const send = forReplay(new Set(decided), (chunk) => outlet.send(chunk));
  return follow(runner, runId, { ...following, follower: { cursor: 0, send } });
}
