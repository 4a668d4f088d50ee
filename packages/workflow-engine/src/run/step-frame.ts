import {
  ApprovalRequiredError,
  type Awaitable,
  type CallOptions,
  type Context,
  type Module,
  ModuleError,
  Suspension,
} from '@beddel/core-executor';
import type { Decision } from '../contract/durable.ts';
import { codeOf } from '../contract/errors.ts';
import type { Failure, StepReport } from '../contract/events.ts';
import type {
  ApprovalRequest,
  Attempt,
  BranchSettings,
  Callee,
  CallSettings,
  Frame,
  Indexes,
  Progress,
  ToolDescription,
} from '../contract/frame.ts';
import type { BudgetLimits } from '../contract/spending.ts';
import { Budget } from '../spending/budget.ts';
import type { Message } from '../stream/message.ts';
import { attempt, markTainted } from './attempt.ts';
import { explain, SILENT } from './failure.ts';
import { idempotencyKey, type KeySource } from './idempotency-key.ts';
import type { PlannedCall, Recorder } from './recorder.ts';
import type { Run } from './run.ts';
import type { Surroundings } from './surroundings.ts';

export interface AgentLayout {
  readonly id: string;
  readonly slots: number;
  readonly budget: BudgetLimits | undefined;
}

export class StepFrame implements Frame {
  readonly values: Surroundings;
  readonly path: string;
  /** The step's own `timeout`, which takes the place of the executor's default for its call. */
  readonly #timeout: number | undefined;

  constructor(values: Surroundings, path: string, timeout?: number) {
    this.values = values;
    this.path = path;
    this.#timeout = timeout;
  }

  /** The frame from which a run calls its first agent. */
  static outermost(run: Run, recorder: Recorder | undefined): StepFrame {
    const { context, input } = run;
    return new StepFrame(
      {
        run,
        context,
        input,
        slots: [],
        preflightResults: [],
        item: undefined,
        index: undefined,
        fromCaller: true,
        depth: 0,
        streams: true,
        repeated: false,
        retried: undefined,
        taint: undefined,
        recorder,
        budget: undefined,
      },
      '',
    );
  }

  get run(): Run {
    return this.values.run;
  }

  get input(): unknown {
    return this.values.input;
  }

  get context(): Context {
    return this.values.context;
  }

  get reply(): Message | undefined {
    return this.values.streams ? this.run.reply : undefined;
  }

  get budget(): Budget | undefined {
    return this.values.budget;
  }

  get listening(): boolean {
    return this.run.listening;
  }

  emit(report: StepReport): void {
    this.run.emit({ ...report, path: this.path });
  }

  /** The frame of a step under this one. */
  enterStep(key: string): StepFrame {
    return new StepFrame(this.values, this.path === '' ? key : `${this.path}/${key}`);
  }

  /** The frame of an agent that this one has called. */
  enterAgent(input: unknown, context: Context, agent: AgentLayout): StepFrame {
    const { run, depth, fromCaller, streams, repeated, retried, taint, recorder, budget } = this.values;
    const values: Surroundings = {
      run,
      context,
      input,
      slots: new Array(agent.slots),
      preflightResults: [],
      item: undefined,
      index: undefined,
      fromCaller: depth === 0 || (fromCaller && input === this.input),
      depth: depth + 1,
      streams,
      repeated,
      retried,
      taint,
      recorder,
      budget: agent.budget ? new Budget(agent.budget, agent.id, this.path, budget, recorder) : budget,
    };
    return new StepFrame(values, this.path);
  }

  /** The frame that a module's own code is given. Its calls are part of its one entry, and cannot wait. */
  enterModule(context: Context): StepFrame {
    return this.#with({ context, recorder: undefined });
  }

  /** The frame of one of several attempts, counted from 1. */
  enterAttempt(attempt: number): StepFrame {
    return this.#with(
      { retried: this.values.retried ?? this.path },
      attempt === 1 ? this.path : `${this.path}#${attempt}`,
    );
  }

  bounded(context: Context, timeout: number): StepFrame {
    return new StepFrame({ ...this.values, context }, this.path, timeout);
  }

  branch({ index, item, context, concurrent }: BranchSettings): StepFrame {
    const outer = this.values;
    const values: Surroundings = {
      ...outer,
      context: context ?? outer.context,
      streams: outer.streams && !concurrent,
      repeated: outer.repeated || index !== undefined,
      slots: item ? outer.slots.slice() : outer.slots,
      item: item ? item.value : outer.item,
      index: item ? index : outer.index,
    };
    return new StepFrame(values, index === undefined ? this.path : `${this.path}[${index}]`);
  }

  progress<State>(save: () => Progress<State>): State | undefined {
    const { recorder } = this.values;
    return recorder?.progress?.({
      path: this.path,
      reply: this.reply,
      save,
      taint: () => this.#taint(),
    }) as State;
  }

  remember<State, Result>(
    key: string,
    begin: (frame: StepFrame) => State,
    work: (frame: StepFrame, state: State, resumed: boolean) => Result,
  ): Result {
    const bookmarks = this.values.recorder?.bookmarks;
    if (!bookmarks) return work(this, begin(this), false);
    return bookmarks.around(
      this.path,
      key,
      () => begin(this),
      (state, resumed) => work(this, state, resumed),
    );
  }

  stirred(): number[] {
    return this.values.recorder?.bookmarks?.takeStirred(this.path) ?? [];
  }

  dormant(): Indexes | undefined {
    return this.values.recorder?.dormant?.(this.path);
  }

  call(callee: Callee, input: unknown, { key, argument }: CallSettings = {}): Promise<unknown> {
    const { run, context, retried, recorder, budget } = this.values;
    const { module } = callee;
    const isAgent = callee.effect === 'agent';
    const path = key === undefined ? this.path : `${this.path}:${key}`;
    if (callee.effect === 'unsafe') this.#taint();
    const options: CallOptions & KeySource = {
      run,
      path,
      retried,
      callee,
      input,
      idempotencyKey,
      // An agent that is one of several calls is a tool, and its answer is for the model to read.
      argument: !isAgent ? argument : key === undefined ? this : this.#with({ streams: false }, path),
      timeout: key === undefined && module.timeout === undefined ? this.#timeout : undefined,
    };
    if (!recorder) return this.#make(callee, options, input);
    const make: PlannedCall['make'] = (given, more, standIn) =>
      this.#make(callee, more ? { ...options, ...more } : options, given, standIn);
    return recorder.call({ callee, input, path, context, budget, make, taint: () => this.#taint() });
  }

  #make(callee: Callee, options: CallOptions, given: unknown, standIn?: Module): Promise<unknown> {
    const { run, context } = this.values;
    const { module } = callee;
    const target = standIn ?? (callee.registered ? callee.id : module);
    const govern = (opened: unknown): Promise<unknown> => run.executor.call(target, opened, context, options);
    return run.vault ? run.vault.around(module, given, govern, given === options.memo?.input) : govern(given);
  }

  describe(callee: Callee, key: string): Promise<ToolDescription> {
    const ask = callee.describe as NonNullable<Callee['describe']>;
    const work = (): Promise<ToolDescription> => ask(this.context);
    return this.ungoverned({ ...callee, effect: 'safe' }, `${this.path}:${key}`, work);
  }

  /** Work that a journal treats as a call of `callee`, and that the executor never sees. */
  ungoverned<T>(callee: Callee, path: string, work: () => Promise<T>): Promise<T> {
    const { context, recorder } = this.values;
    if (!recorder) return work();
    const make: PlannedCall['make'] = async (input, options) => {
      await options?.gate?.(input, undefined, context);
      return work();
    };
    return recorder.call({
      callee,
      input: {},
      path,
      context,
      ungoverned: true,
      make,
      taint: () => {},
    }) as Promise<T>;
  }

  allows(callee: Callee): boolean {
    return this.run.executor.allows(callee.id, this.context);
  }

  async once(key: string, action: () => Awaitable<void>): Promise<void> {
    const { run, recorder } = this.values;
    const path = `${this.path}:${key}`;
    if (recorder?.wasDone(path)) return;
    try {
      await action();
    } catch (error) {
      run.logger.error(`beddel: \`${key}\` of step \`${this.path}\` failed (trace ${run.traceId})`, error);
    }
    recorder?.recordDone(path);
  }

  decide(key: string, test: () => boolean, nth?: number): boolean {
    return this.values.recorder?.pin?.(`${this.path} ${key}`, test, nth) ?? test();
  }

  async approve(request: ApprovalRequest): Promise<Decision> {
    const { recorder } = this.values;
    if (!recorder) throw new ApprovalRequiredError(this.path);
    return recorder.approve(this.path, request, this.context);
  }

  sleepUntil(time: number): void {
    const { recorder } = this.values;
    if (!recorder)
      throw new ModuleError('CANNOT_WAIT', `Step \`${this.path}\` cannot wait inside a module's own code.`);
    recorder.sleepUntil(this.path, time);
  }

  attempt<T>(work: (frame: StepFrame) => Awaitable<T>): Promise<Attempt<T>> {
    return attempt(this, (taint) => work(this.#with({ taint })));
  }

  interrupts(error: unknown): boolean {
    return this.context.aborted || Suspension.isInstance(error) || codeOf(error) === 'BUDGET_EXCEEDED';
  }

  explain(error: unknown, replayed?: boolean): Failure {
    return explain(error, this.run.traceId, replayed ? SILENT : this.run.logger);
  }

  #taint(): void {
    markTainted(this.values.taint);
  }

  #with(changes: Partial<Surroundings>, path: string = this.path): StepFrame {
    return new StepFrame({ ...this.values, ...changes }, path);
  }
}
