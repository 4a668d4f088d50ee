import { isDeepStrictEqual } from 'node:util';
import { type Context, type Module, ModuleTimeoutError } from '@beddel/core-executor';
import { approvalOf } from '@beddel/core-executor/internal';
import type { Decision } from '../contract/durable.ts';
import { codeOf } from '../contract/errors.ts';
import type { Usage } from '../contract/events.ts';
import type { ApprovalRequest } from '../contract/frame.ts';
import { requireApproval } from '../journal/approval-desk.ts';
import type { Program } from '../load/library.ts';
import type { FailedAttempt, PlannedCall, Recorder } from '../run/recorder.ts';
import { decode, type Encoded } from '../values/codec.ts';
import { withoutSealed } from '../values/placeholder.ts';
import { isFor, whyUnanswered } from './answers.ts';
import { type Case, type CaseCall, type Outcome, type Timeout, written } from './case.ts';
import { type Conductor, lineageOf } from './conductor.ts';
import { caseError, thrown } from './errors.ts';
import { type EmptyVault, holdsStandIn } from './stand-ins.ts';
import { turnOf } from './turns.ts';

interface Deadline extends Timeout {
  expire(): void;
}

/**
 * Answers a run's calls from a case, and notes what they ask. Agents run, and the executor admits or refuses each
 * call as ever, but no module runs and nothing waits for a person or a clock.
 */
export class Playback implements Recorder {
  readonly calls: CaseCall[] = [];
  readonly timedOut: Timeout[] = [];
  readonly streamed: Timeout['at'][] = [];
  /** Why each call that has no answer has none, by its path. */
  readonly gaps: Map<string, string> = new Map();
  readonly #recorded: ReadonlyMap<string, CaseCall>;
  readonly #dueTimeouts: ReadonlySet<string>;
  readonly #unrepeatable: ReadonlySet<string>;
  readonly #deadlines: Set<Deadline> = new Set();
  readonly #program: Program;
  readonly #vault: EmptyVault;
  readonly #conductor: Conductor;

  constructor(
    { calls = [], timedOut = [], streamed }: Case,
    program: Program,
    vault: EmptyVault,
    conductor: Conductor,
  ) {
    this.#recorded = new Map(calls.map((call) => [call.at, call]));
    this.#dueTimeouts = new Set(timedOut.map(({ at, of }) => JSON.stringify([at, of])));
    this.#unrepeatable = new Set(streamed);
    this.#program = program;
    this.#vault = vault;
    this.#conductor = conductor;
  }

  async call(call: PlannedCall): Promise<unknown> {
    const { callee, input, path, context } = call;
    const shown = call.ungoverned ? undefined : written(this.#vault.seal(input, callee.module.inputSchema));
    const noted = this.#note({ at: path, call: callee.id, input: shown });
    try {
      const output = await (call.ungoverned
        ? this.#answer(call, noted, context)
        : call.make(input, { timeout: Number.POSITIVE_INFINITY }, this.#standIn(call, noted)));
      noted.output = written(output ?? null);
      return output;
    } catch (error) {
      if (context.aborted) noted.aborted = true;
      else noted.error = caseError(error);
      throw error;
    }
  }

  #standIn(call: PlannedCall, noted: CaseCall): Module {
    const { id, effect, module } = call.callee;
    const { inputSchema } = module;
    // A Standard Schema, such as zod's, can run any code of the app's.
    const validates = !('~standard' in Object(inputSchema)) && !holdsStandIn(call.input);
    return {
      moduleId: id,
      inputSchema: validates ? inputSchema : undefined,
      longRunning: true,
      execute: (input: unknown, context: Context, frame: unknown) =>
        effect === 'agent'
          ? this.#enter(call, noted, input, context, frame)
          : this.#answer(call, noted, context),
    };
  }

  async #answer(call: PlannedCall, noted: CaseCall, context: Context): Promise<unknown> {
    const { callee, path, budget } = call;
    const recorded = this.#recorded.get(path) as CaseCall;
    const gap = whyUnanswered(call, recorded, this.#program);
    if (gap) this.gaps.set(path, gap);
    await this.#conductor.wait(path, gap ? 'nothing' : recorded.error ? 'error' : 'output', context);

    if (approvalOf(callee.module)) noted.decision = recorded.decision;
    if (recorded.error) throw thrown(recorded.error);
    if (budget && callee.model) {
      // Its estimate is the model module's to make, so here a call is refused only once the budget is used up.
      const request = { path, price: callee.model.price, inputTokens: 0, maxOutputTokens: 0, context };
      (await budget.reserve(request)).settle((recorded.usage ?? {}) as Usage);
    }
    return decode(recorded.reply === undefined ? recorded.output : turnOf(recorded));
  }

  /** Runs an agent's own steps, with what its hooks did then in place of the hooks. */
  async #enter(
    call: PlannedCall,
    noted: CaseCall,
    input: unknown,
    outer: Context,
    frame: unknown,
  ): Promise<unknown> {
    const { callee, path } = call;
    const recorded = this.#recorded.get(path);
    const { before, after } = recorded && isFor(recorded, callee) ? recorded : ({} as Partial<CaseCall>);
    noted.before = before;
    if (before?.error) throw thrown(before.error);

    const context = outer.branch();
    const expire = (): void =>
      context.abort(new ModuleTimeoutError(callee.id, Number(callee.module.timeout)));
    const callOff = this.deadline(path, callee.id, expire);
    const given = before?.input === undefined ? input : decode(before.input);
    const run = async (): Promise<unknown> => callee.module.execute(given, context, frame);
    const own = run().finally(callOff);
    const outcome = await own.then(
      (output): Outcome => ({ output: written(output) }),
      (error): Outcome => ({ error: { code: codeOf(error) } }),
    );
    if (!after || outer.aborted || isSame(outcome, after)) return own;
    noted.after = after;
    if (after.error) throw thrown(after.error);
    return decode(after.output);
  }

  async approve(
    path: string,
    { message, roles, expires }: ApprovalRequest,
    context: Context,
  ): Promise<Decision> {
    const approval = written({ message, roles: roles.length > 0 ? roles : undefined, expires });
    const noted = this.#note({ at: path, approval });
    const recorded = this.#recorded.get(path);
    const decision = recorded?.call === undefined ? recorded?.decision : undefined;
    if (!decision) this.gaps.set(path, 'no decision was recorded');
    const approved = decision !== 'expired' && decision?.approved;
    await this.#conductor
      .wait(path, !decision ? 'nothing' : approved ? 'output' : 'error', context)
      .catch((error) => {
        noted.aborted = true;
        throw error;
      });
    noted.decision = decision;
    if (decision === 'expired') return requireApproval({ lapsed: 'expired' });
    return requireApproval({
      by: null,
      comment: null,
      ...(decision as Pick<Decision, 'approved'>),
      owner: '',
    });
  }

  sleepUntil(path: string): void {
    this.#note({ at: path, sleep: true });
  }

  deadline(at: string, of: string, expire: () => void): () => void {
    const deadline = { at, of, expire };
    this.#deadlines.add(deadline);
    return () => this.#deadlines.delete(deadline);
  }

  /** Lets one timeout pass that passed in the recorded run. Gives whether there was one. */
  expireOne(): boolean {
    const due = [...this.#deadlines].filter(({ at, of }) =>
      ['', ...lineageOf(at)].some((above) => this.#dueTimeouts.has(JSON.stringify([above, of]))),
    );
    // Of two that are nested, the outer would have kept the inner from passing.
    const last = this.#conductor.sorted(due).at(-1);
    if (!last) return false;
    this.#deadlines.delete(last);
    this.timedOut.push({ at: last.at, of: last.of });
    last.expire();
    return true;
  }

  /** An attempt is always run again, since its calls are what a case is about. */
  failedAttempt(): undefined {}

  async recordFailedAttempt(path: string, attempt: FailedAttempt): Promise<FailedAttempt> {
    const streamed = attempt.repeatable && this.#unrepeatable.has(path);
    if (streamed) this.streamed.push(path);
    return { ...attempt, repeatable: attempt.repeatable && !streamed, replayed: true };
  }

  /** So no callback runs. */
  wasDone(): boolean {
    return true;
  }

  recordDone(): void {}

  spentUnder(): undefined {}

  async charge(): Promise<void> {}

  correct(): void {}

  #note(call: CaseCall): CaseCall {
    this.#conductor.stir(call.at);
    if (call.at !== '') this.calls.push(call);
    return call;
  }
}

function isSame(own: Outcome, recorded: Outcome): boolean {
  const comparable = ({ output, error }: Outcome): Encoded => [withoutSealed(output), error?.code];
  return isDeepStrictEqual(comparable(own), comparable(recorded));
}
