import type { Awaitable, Context, Identity, Logger, Module } from '@beddel/core-executor';
import type { Shape } from '../shapes/shape.ts';
import type { Decision } from './durable.ts';
import type { Failure, StepReport } from './events.ts';
import type { Reply } from './reply.ts';
import type { Price, Spending } from './spending.ts';

/** Something that a step calls through the executor: a module, a tool, an agent or a model. */
export interface Callee {
  /** The id that the ACL sees. */
  readonly id: string;
  readonly module: Module;
  /** Whether the executor finds it in its registry, by id, at each call. */
  readonly registered: boolean;
  readonly input: Shape;
  readonly result: Shape;
  /** `safe` may be repeated and `unsafe` may not. An `agent` is as safe as the calls that it makes. */
  readonly effect: 'safe' | 'unsafe' | 'agent';
  /** Set for a model, whose calls count against budgets. */
  readonly model?: { readonly name: string; readonly price: Price | undefined } | undefined;
  /** Set for a tool that is described at run time. A step asks through `Frame.describe`. */
  readonly describe?: ((context: Context) => Promise<ToolDescription>) | undefined;
}

/** What a model is told of a tool. The schema is someone else's, and has not been checked. */
export interface ToolDescription {
  readonly description?: string | undefined;
  readonly inputSchema: Readonly<Record<string, unknown>>;
}

export interface RunInfo {
  readonly id: string;
  readonly traceId: string;
  /** The agent that the run began with. */
  readonly agentId: string;
  readonly chatId: string | undefined;
  readonly identity: Identity | null;
  /** The newest user text in the run's input. */
  readonly message: string | undefined;
  /** Whether its values may be placeholders for sensitive ones. */
  readonly seals: boolean;
  readonly logger: Logger;
  /** The value of `$env.<name>`. */
  variable(name: string): string | undefined;
  /** The texts that were made with such a value, however short, so that a journal can tell them from chance. */
  readonly variableTexts: Set<string>;
  /**
   * One of the run's values, to show to the app's own code outside a call's input. In a journaled run it is a
   * copy, made once: an edit would be missing from a replay, so it must not reach the steps.
   */
  lend<T>(value: T): T;
  /** Resolves when `limits.models` lets a request go to this provider or alias. Undefined if it sets no limit. */
  pace(model: string, context: Context): Promise<void> | undefined;
}

export interface CallSettings {
  /** Tells apart the calls of a step that makes several. The same work must always get the same key. */
  readonly key?: string;
  /** The third parameter of the module's `execute`. Hooks and events never see it. */
  readonly argument?: unknown;
}

export interface BranchSettings {
  /** The number of this item or round. */
  readonly index?: number;
  /** Makes this a `foreach` item: its results are its own, `$item` is this value and `$index` its number. */
  readonly item?: { readonly value: unknown };
  /** The branch's own cancellation, from `context.branch()`. */
  readonly context?: Context;
  /** Whether it runs beside others, in which case nothing in it streams. */
  readonly concurrent?: boolean;
}

export interface ApprovalRequest {
  readonly message: string;
  readonly roles: readonly string[];
  /** Milliseconds from now. */
  readonly expires: number | undefined;
}

export type Attempt<T> =
  | { readonly failed: false; readonly value: T }
  /** `repeatable`: it has streamed nothing and made no unsafe call. */
  | {
      readonly failed: true;
      readonly error: unknown;
      readonly repeatable: boolean;
      readonly replayed?: true;
    };

/** How far a step with items or rounds has got. */
export interface Progress<State> {
  /** All that the step needs of those that have ended. */
  readonly state: State;
  /** Whether the step, given `state`, will not enter the branch with this index. */
  ended(index: number): boolean;
  /** No branch waits for another, and the step leaves out those that `frame.dormant` gives. */
  readonly independent?: boolean;
}

/** Some of a step's branches. */
export type Indexes = Pick<ReadonlySet<number>, 'has'>;

/** What references read. */
export interface FrameValues {
  /** Step results, by the slot that the checker gave each step. Undefined where a step has not run. */
  readonly slots: unknown[];
  /** What the agent's preflights have read, until a step takes it. */
  readonly preflightResults: unknown[];
  readonly item: unknown;
  readonly index: number | undefined;
  /** Whether the agent's input is what the run's caller sent, which makes a flaw in it theirs to hear of. */
  readonly fromCaller: boolean;
}

/**
 * A running step's view of its run.
 *
 * A step must act only through the frame, and decide only from what that and its values
 * return. The engine can then run it again and get the same calls, with the same keys.
 */
export interface Frame {
  readonly run: RunInfo;
  /** The input of the agent that this step is in. */
  readonly input: unknown;
  readonly values: FrameValues;
  readonly path: string;
  readonly context: Context;
  /** Absent where `stream` is ignored. */
  readonly reply: Reply | undefined;
  /** Absent if no budget applies. */
  readonly budget: Spending | undefined;
  /** Whether anyone hears `emit`. */
  readonly listening: boolean;
  emit(report: StepReport): void;
  /** Makes a governed call. Tell its errors apart by `code`, never by class. */
  call(callee: Callee, input: unknown, settings?: CallSettings): Promise<unknown>;
  /** Asks a callee that has `describe`. A journal keeps the answer, so a replay asks nobody. */
  describe(callee: Callee, key: string): Promise<ToolDescription>;
  /** Whether the ACL lets this run make that call. */
  allows(callee: Callee): boolean;
  /** Does something on the side, such as a callback. A failure is logged, and the step goes on. */
  once(key: string, action: () => Awaitable<void>): Promise<void>;
  /**
   * Tests something that may change while the run waits. A replay gets the first answer. The tests of one key are
   * counted from 1, so a step that skips some, by `progress` or `remember`, says which this is.
   */
  decide(key: string, test: () => boolean, nth?: number): boolean;
  /** Waits for a person. Rejects with `APPROVAL_DENIED` unless they approve. The step must declare `waits`. */
  approve(request: ApprovalRequest): Promise<Decision>;
  /** Waits until a time, in epoch milliseconds. Only the first time that a step gives counts. */
  sleepUntil(time: number): void;
  branch(settings: BranchSettings): Frame;
  /**
   * Spares a resumed run from replaying branches that have ended. `save` may be called when the run pauses.
   * Gives a state that it gave at some earlier pause, or undefined if the step must begin at its beginning.
   */
  progress<State>(save: () => Progress<State>): State | undefined;
  /**
   * Gives `work` what `begin` returns. If `work` has to wait and the run stays in memory, it is `resumed` with that
   * same state, as it left it, and `begin` is not called. So the state may hold values, and no frame or context.
   */
  remember<State, Result>(
    key: string,
    begin: (frame: Frame) => State,
    work: (frame: Frame, state: State, resumed: boolean) => Result,
  ): Result;
  /** For a step that `remember` has resumed: the indexes of the branches that may get further now, in order. */
  stirred(): number[];
  /**
   * For a step whose progress is `independent`: the indexes of the branches that still wait as they did, and must
   * not be entered. The step has to ask each time that it runs, or what they wait for is withdrawn.
   */
  dormant(): Indexes | undefined;
  /** Runs work whose failure the step handles itself. Rejects only with an error that `interrupts`. */
  attempt<T>(work: (frame: Frame) => Awaitable<T>): Promise<Attempt<T>>;
  /** Whether a step must let this pass, and not handle it: a cancellation, a wait, a fault of the run itself. */
  interrupts(error: unknown): boolean;
  /** What a model or a client may be told of an error. Logs the cause if that stays hidden, unless it is `replayed`. */
  explain(error: unknown, replayed?: boolean): Failure;
}
