import { type ApprovalPolicy, type Context, Suspension } from '@beddel/core-executor';
import { parseDuration } from '@beddel/core-executor/internal';
import type { Decision } from '../contract/durable.ts';
import type { ApprovalRequest, Indexes } from '../contract/frame.ts';
import type { Bookmarks } from '../run/bookmarks.ts';
import {
  type FailedAttempt,
  Halt,
  type PlannedCall,
  type Recorder,
  type RepeatedStep,
} from '../run/recorder.ts';
import type { Amount } from '../spending/budget.ts';
import type { ApprovalParts } from '../stream/approval-parts.ts';
import type { Shown } from '../stream/shown.ts';
import { pause } from '../timing/pause.ts';
import { decode, type Encoded } from '../values/codec.ts';
import { decodeError, encodeError, type StoredError } from '../values/stored-error.ts';
import { type AgentCallSettings, callAgent } from './agent-call.ts';
import { type ApprovalDesk, requireApproval, stateOf } from './approval-desk.ts';
import { inputOf } from './call-input.ts';
import type { Checkpointer } from './checkpointer.ts';
import type { DormantItems } from './dormant-items.ts';
import { type DoubtSettings, settleDoubt } from './doubt.ts';
import type { ApprovalAnswer } from './entries.ts';
import type { Past, PastCall } from './past.ts';

/** How often a pause between attempts asks whether the run has to be let go, in milliseconds. */
const LOOK_EVERY = 100;

export interface RecorderSettings extends AgentCallSettings, DoubtSettings {
  readonly past: Past;
  readonly shown: Shown;
  readonly dormant: DormantItems;
  readonly desk: ApprovalDesk;
  readonly parts: ApprovalParts;
  readonly checkpointer: Checkpointer;
  /** Whether the process has to let the run go. `longest` is the longest call so far, if there has been one. */
  mustHalt(longest: number | undefined): boolean;
}

/** Answers from the journal what it has, and writes down the rest as it happens. */
export class JournalRecorder implements Recorder {
  halted = false;
  readonly bookmarks: Bookmarks | undefined;
  readonly #settings: RecorderSettings;
  /** The approvals that calls have just stored, by path. */
  readonly #asked: Map<string, string> = new Map();
  /** How often each pinned condition has been tested. */
  readonly #tests: Map<string, number> = new Map();
  #longestCall: number | undefined;

  constructor(settings: RecorderSettings) {
    this.#settings = settings;
    this.bookmarks = settings.bookmarks;
  }

  async call(call: PlannedCall): Promise<unknown> {
    const { journal, desk, parts, waits, values, shown } = this.#settings;
    const { callee, path, context } = call;
    const past = this.#settings.past.at(path);
    // A finished agent is not entered again, so what it did has to count without being seen.
    if (past.hadEffect) call.taint();
    shown.finishReason = past.outcome?.finishReason ?? shown.finishReason;
    if (past.outcome) return this.#replay(past.outcome);
    // The outcome of the run's first agent is the run's own, and is stored when the lease is given up.
    if (path === '') return this.#make(call, past, undefined);

    this.#haltIfDue();
    const supplied =
      past.starts > 0 && callee.effect === 'unsafe' ? settleDoubt(call, past, this.#settings) : undefined;
    const answer =
      past.approvalId === undefined ? undefined : await desk.answerTo(path, past.approvalId, context);

    const at = Date.now();
    let outcome: { type: 'ok'; output: Encoded } | { type: 'failed'; error: unknown };
    try {
      const output = supplied
        ? values.suppliedOutput(supplied.value, callee)
        : values.output(await this.#make(call, past, answer));
      outcome = { type: 'ok', output };
    } catch (error) {
      if (Suspension.isInstance(error) && this.#asked.has(path)) return this.#awaitAnswer(call);
      // A call that was aborted has no outcome of its own: what aborted it is recorded where it is handled.
      if (Suspension.isInstance(error) || context.aborted) throw error;
      outcome = { type: 'failed', error };
      waits.endAt(path);
    }

    const ms = Date.now() - at;
    if (callee.effect !== 'agent') this.#longestCall = Math.max(this.#longestCall ?? 0, ms);
    if (answer)
      parts.settle(
        past.approvalId as string,
        stateOf(answer),
        outcome.type === 'failed' ? outcome : undefined,
      );
    const finishReason = callee.effect === 'agent' ? shown.finishReason : undefined;
    const where = { path, moduleId: callee.id, at, ms, finishReason };
    journal.add(
      outcome.type === 'ok'
        ? { ...outcome, ...where }
        : { type: 'failed', error: encodeError(outcome.error), ...where },
    );
    await journal.commit();
    if (outcome.type === 'failed') throw outcome.error;
    // The first run gets the very value that a replay would.
    return this.#replay(outcome);
  }

  #replay(outcome: { type: 'ok'; output: Encoded } | { type: 'failed'; error: StoredError }): unknown {
    if (outcome.type === 'failed') throw decodeError(outcome.error);
    this.#settings.checkpointer.noteOutput(outcome.output);
    return decode(outcome.output);
  }

  #make(call: PlannedCall, past: Readonly<PastCall>, answer: ApprovalAnswer | undefined): Promise<unknown> {
    if (call.callee.effect === 'agent') return callAgent(call, past, this.#settings, () => this.#haltIfDue());
    return call.make(inputOf(call, past), {
      resumed: past.admitted === true,
      gate: (final, policy, context) => {
        if (answer) requireApproval(answer);
        else if (policy) return this.#ask(call, final, policy);
        return call.callee.effect === 'unsafe' ? this.#start(call, final, context) : undefined;
      },
    });
  }

  async #ask({ path, callee }: PlannedCall, final: unknown, policy: ApprovalPolicy): Promise<void> {
    const { desk, values } = this.#settings;
    const input = values.finalInput(final, callee);
    const request = {
      message: policy.message ?? `Allow ${callee.id}?`,
      roles: policy.roles ?? [],
      expires: parseDuration(policy.expires),
    };
    this.#asked.set(path, await desk.ask(path, request, { moduleId: callee.id, input }));
    throw new Suspension();
  }

  /** Runs once the call has ended, so that the time it takes to tell people is not the module's. */
  async #awaitAnswer({ path, context }: PlannedCall): Promise<never> {
    const { desk, waits } = this.#settings;
    // Only an approval that expires at once has an answer already. The next replay takes that up.
    await desk.answerTo(path, this.#asked.get(path) as string, context);
    throw waits.suspend({ path, until: 0 });
  }

  /** Puts on the disk that the effect may be about to happen. */
  async #start({ path, callee }: PlannedCall, final: unknown, context: Context): Promise<void> {
    const { journal, values } = this.#settings;
    journal.add({
      type: 'started',
      path,
      moduleId: callee.id,
      at: Date.now(),
      input: values.finalInput(final, callee),
    });
    try {
      await journal.commit(true);
      context.throwIfAborted();
    } catch (error) {
      journal.add({ type: 'unstarted', path });
      throw error;
    }
  }

  async approve(path: string, request: ApprovalRequest, context: Context): Promise<Decision> {
    const { desk, parts, past, journal } = this.#settings;
    const { approvalId, outcome } = past.at(path);
    const id = approvalId ?? (await desk.ask(path, request));
    const answer = await desk.answerTo(path, id, context);
    if (!outcome) {
      parts.settle(id, stateOf(answer), undefined);
      journal.add({ type: 'ok', path, at: Date.now(), ms: 0, output: { state: stateOf(answer) } });
    }
    return requireApproval(answer);
  }

  sleepUntil(path: string, time: number): void {
    const { past, journal, waits } = this.#settings;
    const { wakesAt, outcome } = past.at(path);
    if (outcome) return;
    const at = Date.now();
    const until = wakesAt ?? time;
    if (wakesAt === undefined) journal.add({ type: 'sleeping', path, at, until });
    if (at < until) throw waits.suspend({ path, until });
    // Another instance's clock may be behind this one's.
    journal.add({ type: 'ok', path, at, ms: 0, output: {} });
  }

  failedAttempt(path: string): FailedAttempt | undefined {
    const entry = this.#settings.past.at(path).failedAttempt;
    return (
      entry && { failed: true, error: decodeError(entry.error), repeatable: entry.repeatable, replayed: true }
    );
  }

  async recordFailedAttempt(path: string, attempt: FailedAttempt): Promise<FailedAttempt> {
    const { journal, waits } = this.#settings;
    const { error, repeatable } = attempt;
    waits.endAt(path);
    journal.add({ type: 'attempt-failed', path, error: encodeError(error), repeatable });
    await journal.commit();
    return attempt;
  }

  async backOff(milliseconds: number, context: Context): Promise<void> {
    for (let left = milliseconds; left > 0; left -= LOOK_EVERY) {
      this.#haltIfDue();
      await pause(Math.min(left, LOOK_EVERY), context);
    }
  }

  pin(key: string, test: () => boolean, nth: number | undefined): boolean {
    const count = nth ?? (this.#tests.get(key) ?? 0) + 1;
    this.#tests.set(key, count);
    const noteOf = (outcome: boolean): string => `${key} ${count} ${outcome}`;
    for (const outcome of [true, false]) if (this.wasDone(noteOf(outcome))) return outcome;
    const outcome = test();
    this.recordDone(noteOf(outcome));
    return outcome;
  }

  progress(step: RepeatedStep): unknown {
    return this.#settings.checkpointer.resume(step);
  }

  dormant(path: string): Indexes | undefined {
    const { waits, dormant } = this.#settings;
    waits.hold(path, dormant.soonestOf(path));
    return dormant.steps.get(path);
  }

  dismiss(path: string): void {
    this.#settings.checkpointer.dismiss(path);
  }

  wasDone(key: string): boolean {
    return this.#settings.past.wasDone(key);
  }

  recordDone(key: string): void {
    this.#settings.journal.add({ type: 'done', key });
  }

  spentUnder(path: string): Amount | undefined {
    return this.#settings.past.at(path).spent;
  }

  charge(path: string, amount: Amount): Promise<void> {
    this.correct(path, amount);
    return this.#settings.journal.commit();
  }

  correct(path: string, amount: Amount): void {
    this.#settings.journal.add({ type: 'charged', path, amount });
  }

  #haltIfDue(): void {
    this.halted ||= this.#settings.mustHalt(this.#longestCall);
    if (this.halted) throw new Halt();
  }
}
