import { type CallOptions, type Context, type Module, Suspension } from '@beddel/core-executor';
import type { Decision } from '../contract/durable.ts';
import type { ApprovalRequest, Attempt, Callee, Indexes, Progress } from '../contract/frame.ts';
import type { Reply } from '../contract/reply.ts';
import type { Budget, Ledger } from '../spending/budget.ts';
import type { Bookmarks } from './bookmarks.ts';

/** A call that a step is about to make. */
export interface PlannedCall {
  readonly callee: Callee;
  readonly input: unknown;
  readonly path: string;
  readonly context: Context;
  readonly budget?: Budget | undefined;
  /** It is work that the executor never sees, so `make` can only do it for real. */
  readonly ungoverned?: true;
  /** Keeps the attempts around it from being repeated. */
  taint(): void;
  /** Hands it to the executor, which runs `standIn` if there is one in place of the callee's module. */
  make(
    input: unknown,
    options?: Pick<CallOptions, 'gate' | 'resumed' | 'memo' | 'timeout'>,
    standIn?: Module,
  ): Promise<unknown>;
}

/** A step with items or rounds, as it begins. */
export interface RepeatedStep extends Pick<PlannedCall, 'path' | 'taint'> {
  readonly reply: Reply | undefined;
  save(): Progress<unknown>;
}

export type FailedAttempt = Extract<Attempt<unknown>, { failed: true }>;

/**
 * A journal, as the interpreter sees it. Whatever a step cannot work out again passes through here, is
 * written down under the step's path, and is answered from that record when the run is replayed.
 */
export interface Recorder extends Ledger {
  /** Set if this process may keep the run in memory when it pauses. */
  readonly bookmarks?: Bookmarks | undefined;
  call(call: PlannedCall): Promise<unknown>;
  approve(path: string, request: ApprovalRequest, context: Context): Promise<Decision>;
  sleepUntil(path: string, time: number): void;
  /** A failure that was handled is not run again: which branch failed first may have been chance. */
  failedAttempt(path: string): FailedAttempt | undefined;
  /** Gives the attempt as the step is to take it. */
  recordFailedAttempt(path: string, attempt: FailedAttempt): Promise<FailedAttempt>;
  /** Takes the place of the timer for a step's `timeout`. Gives the function that calls it off. */
  deadline?(path: string, stepId: string, expire: () => void): () => void;
  /** Takes the place of the pause between attempts, and ends it early if the run has to be let go. */
  backOff?(milliseconds: number, context: Context): Promise<void>;
  /** Tests a condition that may come out otherwise on a replay, which is given the first outcome. */
  pin?(key: string, test: () => boolean, nth: number | undefined): boolean;
  /** Gives the state that the step saved at an earlier pause, if a checkpoint has one. */
  progress?(step: RepeatedStep): unknown;
  /** Has a step wait for its dormant items, if it has any, and gives their indexes. */
  dormant?(path: string): Indexes | undefined;
  /** Says that no replay enters what lies under a path again. */
  dismiss?(path: string): void;
  wasDone(key: string): boolean;
  recordDone(key: string): void;
}

/** The process has to let the run go, although it waits for nothing. No further call starts. */
export class Halt extends Suspension {}
