import { CancelledError } from '@beddel/core-executor';
import { codeOf } from '../contract/errors.ts';
import type { Change, Release } from '../contract/store.ts';
import { approvalOfTicket, stateOf } from '../journal/approval-desk.ts';
import { type Outcome, WITHDRAWN } from '../journal/entries.ts';
import type { Waits } from '../journal/waits.ts';
import type { ApprovalParts } from '../stream/approval-parts.ts';
import { type Chunk, isContent } from '../stream/chunks.ts';
import { successChunks } from '../stream/ending.ts';
import { partsOf } from '../stream/parts.ts';
import { encode, encodeError } from '../values/codec.ts';
import type { Standing } from './standing.ts';

/** What a stretch tells the store as it gives up its run. */
export interface Parting extends Pick<Change, 'withdraw'> {
  readonly release: Release;
}

/** Shows the owner what the run waits for, and withdraws what it has asked and no longer needs. */
export function pause(waits: Waits, parts: ApprovalParts): Parting {
  const current = waits.current();
  const awaited = new Set(current.flatMap(({ ticketId }) => ticketId ?? []));
  const asked = [...awaited].flatMap((id) => waits.tickets.get(id)?.body ?? []);
  parts.request(
    asked.flatMap((body) =>
      body.kind === 'approval' && body.roles.length === 0 ? approvalOfTicket(body) : [],
    ),
  );
  const wakesAt = current.reduce(
    (soonest, { until }) => Math.min(soonest, until ?? soonest),
    Number.POSITIVE_INFINITY,
  );
  return {
    release: {
      status: asked.some(({ kind }) => kind === 'doubt') ? 'in-doubt' : 'waiting',
      dueIn: Number.isFinite(wakesAt) ? Math.max(0, Math.ceil(wakesAt - Date.now())) : undefined,
    },
    withdraw: withdraw(waits, parts, awaited),
  };
}

/** Withdraws all that is still asked, and settles the approvals that the run ended before it could act on. */
export function end(standing: Standing, outcome: string, waits: Waits, parts: ApprovalParts): Parting {
  const withdrawn = withdraw(waits, parts, new Set());
  for (const id of parts.open.keys()) {
    const error = 'error' in standing ? standing.error : new CancelledError();
    parts.settle(id, stateOf(JSON.parse(waits.tickets.get(id)?.answer ?? WITHDRAWN)), { error });
  }
  return { release: { status: standing.status as Release['status'], outcome }, withdraw: withdrawn };
}

function withdraw(waits: Waits, parts: ApprovalParts, except: ReadonlySet<string>): Parting['withdraw'] {
  const ids = [...waits.tickets].flatMap(([id, { answer }]) =>
    answer === undefined && !except.has(id) ? id : [],
  );
  for (const id of ids) parts.settle(id, 'withdrawn', undefined);
  return ids.length > 0 ? { ids, answer: WITHDRAWN } : undefined;
}

export function outcomeOf(standing: Standing, traceId: string, env: readonly string[] | undefined): string {
  const outcome: Outcome =
    standing.status === 'done'
      ? {
          explicit: standing.success.explicit,
          streamed: standing.success.streamed,
          finishReason: standing.success.finishReason,
          sealed: standing.success.vault && true,
          result: encode(standing.success.result, { env }),
        }
      : { error: encodeError('error' in standing && standing.error), traceId };
  return JSON.stringify(outcome);
}

/** The run's message, for its thread to keep. */
export function replyOf(runId: string, standing: Standing, chunks: readonly Chunk[]): Release['reply'] {
  // A message that the agent cannot read would fail every later turn too.
  if (standing.status === 'failed' && codeOf(standing.error) === 'INVALID_INPUT' && !chunks.some(isContent))
    return null;
  const parts = partsOf([...chunks, ...(standing.status === 'done' ? successChunks(standing.success) : [])]);
  return parts.length > 0 ? JSON.stringify({ id: runId, role: 'assistant', parts }) : undefined;
}
