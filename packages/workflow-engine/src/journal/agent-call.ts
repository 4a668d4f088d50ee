import type { CallMemo } from '@beddel/core-executor';
import type { Bookmarks } from '../run/bookmarks.ts';
import type { PlannedCall } from '../run/recorder.ts';
import { inputOf } from './call-input.ts';
import type { EntryValues } from './entry-values.ts';
import type { Journal } from './journal.ts';
import type { PastCall } from './past.ts';

export interface AgentCallSettings {
  readonly hasHooks: boolean;
  readonly journal: Journal;
  readonly values: EntryValues;
  readonly bookmarks: Bookmarks | undefined;
  /** Called once the executor has admitted the run's first agent, and before that agent does anything. */
  begin(): Promise<void>;
}

/** Calls an agent. Its `before` hooks run once, so the journal notes that they have, and what they made of its input. */
export function callAgent(
  call: PlannedCall,
  past: Readonly<PastCall>,
  { hasHooks, journal, values, bookmarks, begin }: AgentCallSettings,
  onEntered: () => void,
): Promise<unknown> {
  const { path, callee } = call;

  async function noteEntry(final: unknown, given: string | undefined): Promise<void> {
    const encoded = given === undefined ? undefined : values.finalInput(final, callee);
    const input = JSON.stringify(encoded) === given ? undefined : encoded;
    // A hook that edits this input in place edits the values of the agent that gave it.
    if (input !== undefined && bookmarks)
      bookmarks.spoilt ||= JSON.stringify(values.input(call.input)) !== given;
    if (path === '') await begin();
    journal.add({ type: 'entered', path, moduleId: callee.id, at: Date.now(), input });
    onEntered();
  }

  function enter(memo?: CallMemo): Promise<unknown> {
    const input = memo?.input ?? inputOf(call, past);
    if (past.admitted) return call.make(input, { resumed: true, memo });
    const given = hasHooks ? JSON.stringify(values.input(input)) : undefined;
    return call.make(input, { memo, gate: (final) => noteEntry(final, given) });
  }

  return bookmarks ? bookmarks.around(path, 'call', (): CallMemo => ({}), enter) : enter();
}
