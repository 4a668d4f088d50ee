import { CancelledError } from '@beddel/core-executor';
import { codeOf } from '../contract/errors.ts';
import type { Change, Release } from '../contract/store.ts';
import { approvalOfTicket, stateOf } from '../journal/approval-desk.ts';
import { type Outcome, WITHDRAWN } from '../journal/entries.ts';
import type { Waits } from '../journal/waits.ts';
import type { ApprovalParts } from '../stream/approval-parts.ts';
import { type Chunk, isContent } from '../stream/chunks.ts';
import { successChunks } from '../stream/ending.ts';
import { encode } from '../values/codec.ts';
import { encodeError } from '../values/stored-error.ts';
import type { Standing } from './standing.ts';
import { replyText } from './stored-reply.ts';

/** What a stretch tells the store as it gives up its run. */
export interface Parting extends Pick<Change, 'withdraw'> {
  readonly release: Release;
}

/** Shows the owner what the run waits for, and withdraws what it has asked and no longer needs. */
export function pause(waits: Waits, parts: ApprovalParts): Parting {
  const { met, unawaited, wakesAt, inDoubt } = waits.summarize();
  parts.request(
    met.flatMap((body) =>
      body.kind === 'approval' && body.roles.length === 0 ? approvalOfTicket(body) : [],
    ),
  );
  return {
    release: {
      status: inDoubt ? 'in-doubt' : 'waiting',
      dueIn: wakesAt === undefined ? undefined : Math.max(0, Math.ceil(wakesAt - Date.now())),
    },
    withdraw: giveUp(unawaited, undefined, waits, parts),
  };
}

export function end(standing: Standing, outcome: string, waits: Waits, parts: ApprovalParts): Parting {
  const error = 'error' in standing ? standing.error : undefined;
  return {
    release: { status: standing.status as Release['status'], outcome },
    withdraw: giveUp([...waits.tickets.keys()], error, waits, parts),
  };
}

/** Withdraws the tickets that are still asked, and settles the approvals whose answer nothing will act on. */
function giveUp(
  ids: readonly string[],
  error: unknown,
  waits: Waits,
  parts: ApprovalParts,
): Parting['withdraw'] {
  const answerTo = (id: string): string | undefined => waits.tickets.get(id)?.answer;
  for (const id of ids.filter((each) => parts.open.has(each)))
    parts.settle(id, stateOf(JSON.parse(answerTo(id) ?? WITHDRAWN)), {
      error: error ?? new CancelledError(),
    });
  const asked = ids.filter((id) => answerTo(id) === undefined);
  return asked.length > 0 ? { ids: asked, answer: WITHDRAWN } : undefined;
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
  return replyText(runId, [
    ...chunks,
    ...(standing.status === 'done' ? successChunks(standing.success) : []),
  ]);
}
