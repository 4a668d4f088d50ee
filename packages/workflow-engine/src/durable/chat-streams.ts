import type { Identity, Logger } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import { readPath } from '@beddel/yaml-source';
import { callerError } from '../contract/errors.ts';
import type { RunStore, StoredRun } from '../contract/store.ts';
import { readCheckpoint } from '../journal/checkpoint.ts';
import type { ApprovalTicket, Entry, StartEntry } from '../journal/entries.ts';
import { readStart } from '../journal/recollection.ts';
import { walkJournal } from '../journal/walk.ts';
import { explain, SILENT } from '../run/failure.ts';
import { forReplay, settlingFirst } from '../stream/approval-parts.ts';
import { APPROVAL_PREFIX } from '../stream/chunks.ts';
import type { Success } from '../stream/ending.ts';
import type { Outlet } from '../stream/outlet.ts';
import { findApproval, storeDecision } from './approvals.ts';
import { type Following, follow, runNotFound } from './follow.ts';
import type { Recovery } from './recovery.ts';
import type { Runner } from './runner.ts';
import { hasEnded } from './standing.ts';

/** Our own tool parts in the assistant message that a chat client has posted back. */
function approvalPartsIn(input: unknown): Record<string, unknown>[] {
  const messages = readPath(input, ['messages']);
  const last: unknown = Array.isArray(messages) ? messages.at(-1) : undefined;
  const parts = readPath(last, ['role']) === 'assistant' ? readPath(last, ['parts']) : undefined;
  return Array.isArray(parts)
    ? parts
        .filter(isRecord)
        .filter(({ toolCallId }) => typeof toolCallId === 'string' && toolCallId.startsWith(APPROVAL_PREFIX))
    : [];
}

function isAnswered(part: Record<string, unknown>): boolean {
  return part.state === 'approval-responded';
}

export function answersApprovals(input: unknown): boolean {
  return approvalPartsIn(input).some(isAnswered);
}

export interface Continuation {
  readonly input: unknown;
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
  const { input, identity, outlet } = continuation;
  const parts = approvalPartsIn(input);
  const answers = await readAnswers(runner, parts, identity);
  const runId = answers[0]?.ticket.runId as string;
  if (answers.some(({ ticket }) => ticket.runId !== runId || ticket.roles.length > 0)) {
    throw callerError('INVALID_INPUT', "A message can answer only its own run's approvals.");
  }
  const { store, engine } = runner;
  const [cursor, start] = await Promise.all([cursorAfter(store, runId, parts), readStart(store, runId)]);
  // One that is closed takes nothing from the others.
  const stored = await Promise.allSettled(
    answers.map(({ ticket, answer }) => storeDecision(runner, ticket, answer, identity)),
  );
  recovery.wake(runId, following.occasion);
  for (const each of stored) if (each.status === 'rejected') throw each.reason;

  const gate = settlingFirst(
    answers.map(({ ticket }) => ticket.id),
    (chunk) => outlet.send(chunk),
  );
  beginMessage(outlet, runId, start as StartEntry, engine.logger);
  try {
    return await follow(runner, runId, { ...following, follower: { cursor, send: gate.send } });
  } finally {
    gate.end();
  }
}

/** The client has had all up to the last request that its message shows, which is nearly always after the checkpoint. */
async function cursorAfter(
  store: RunStore,
  runId: string,
  parts: readonly Record<string, unknown>[],
): Promise<number> {
  const known = new Set(parts.map(({ toolCallId }) => toolCallId));
  const asks = ({ chunks }: Entry): boolean | undefined =>
    chunks?.some((chunk) => chunk.type === 'tool-approval-request' && known.has(chunk.toolCallId));
  for (const from of new Set([(await readCheckpoint(store, runId))?.length ?? 0, 0])) {
    let cursor = 0;
    await walkJournal(store, runId, from, (entry, index) => {
      if (asks(entry)) cursor = index + 1;
    });
    if (cursor > 0) return cursor;
  }
  return 0;
}

/** One at a time, so that a body full of made-up ids costs one look-up. */
async function readAnswers(
  runner: Runner,
  parts: readonly Record<string, unknown>[],
  identity: Continuation['identity'],
): Promise<{ ticket: ApprovalTicket; answer: { approved: boolean; comment: string | undefined } }[]> {
  const byId = new Map(
    parts.filter(isAnswered).map(({ approval }) => [readPath(approval, ['id']), approval]),
  );
  const answers = [];
  for (const [id, approval] of byId) {
    answers.push({
      ticket: await findApproval(runner, id as string, identity),
      answer: {
        approved: readPath(approval, ['approved']) as boolean,
        comment: readPath(approval, ['reason']) as string | undefined,
      },
    });
  }
  return answers;
}

/** Sends a run's message again from its start, for a client to replace its own copy with. */
export async function replayChat(
  runner: Runner,
  run: StoredRun,
  outlet: Outlet,
  following: Following,
): Promise<Success> {
  const { store, engine } = runner;
  // The start holds the run's input, and is needed only to explain a failure.
  const [start, isDecided] = await Promise.all([
    run.status === 'done' ? { traceId: run.id } : readStart(store, run.id),
    decisionsOf(store, run),
  ]);
  if (!start) throw runNotFound(run.id);
  // Why it failed was logged when it did.
  beginMessage(outlet, run.id, start, hasEnded(run) ? SILENT : engine.logger);
  const send = forReplay(isDecided, (chunk) => outlet.send(chunk));
  return follow(runner, run.id, { ...following, follower: { cursor: 0, send } });
}

/** Tells which of a run's approvals can no longer be answered. One that has ended has withdrawn all that were open. */
async function decisionsOf(store: RunStore, run: StoredRun): Promise<(approvalId: string) => boolean> {
  if (hasEnded(run)) return () => true;
  const tickets = await store.tickets(run.id);
  const decided = new Set(tickets.flatMap(({ id, answer }) => (answer === undefined ? [] : id)));
  return (approvalId) => decided.has(approvalId);
}

/** From here on a failure is the run's, and the log has it under the trace id that the run began with. */
function beginMessage(
  outlet: Outlet,
  runId: string,
  { traceId }: Pick<StartEntry, 'traceId'>,
  logger: Logger,
): void {
  outlet.explainWith((error) => explain(error, traceId, logger));
  outlet.send({ type: 'start', messageId: runId });
  outlet.begin();
}
