import type { RunStore } from '../contract/store.ts';
import type { PlannedCall } from '../run/recorder.ts';
import { decode } from '../values/codec.ts';
import { digest } from '../values/owner.ts';
import { decrypt } from './cipher.ts';
import type { DoubtAnswer } from './entries.ts';
import type { Journal } from './journal.ts';
import type { PastCall } from './past.ts';
import type { Waits } from './waits.ts';

export interface DoubtSettings {
  readonly runId: string;
  readonly waits: Waits;
  readonly journal: Journal;
  readonly store: RunStore;
}

/** A call that was started and never ended waits for a person. Gives the result, if they supplied one. */
export function settleDoubt(
  { path, callee, context }: PlannedCall,
  past: Readonly<PastCall>,
  { runId, waits, journal, store }: DoubtSettings,
): { value: unknown } | undefined {
  context.throwIfAborted();
  const id = `doubt_${digest(JSON.stringify([runId, path, past.starts]))}`;
  const ticket = waits.tickets.get(id);
  if (!ticket)
    journal.addTicket(waits.open(id, { kind: 'doubt', path, moduleId: callee.id, input: past.input }, []));
  const answer: DoubtAnswer | undefined = ticket?.answer && JSON.parse(ticket.answer);
  if (!answer || 'lapsed' in answer) throw waits.suspend({ path, ticketId: id, approvalId: past.approvalId });
  if ('retry' in answer) return undefined;
  return {
    value: decode('result' in answer ? answer.result : JSON.parse(decrypt(answer.encrypted, id, store))),
  };
}
