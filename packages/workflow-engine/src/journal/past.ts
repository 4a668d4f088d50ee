import { type Amount, add, nothing } from '../spending/budget.ts';
import { isContent } from '../stream/chunks.ts';
import type { Encoded } from '../values/codec.ts';
import type { Entry, OutcomeEntry } from './entries.ts';

/** All that a journal says of one path. */
export interface PastCall {
  outcome?: OutcomeEntry;
  /** It has passed its `before` hooks. */
  admitted?: boolean;
  input?: Encoded;
  /** How often it was started as an unsafe call. */
  starts: number;
  approvalId?: string;
  wakesAt?: number;
  /** By the model calls under it. */
  spent?: Amount;
  /** It, or a call under it, was unsafe or has streamed. */
  hadEffect?: boolean;
  failedAttempt?: Extract<Entry, { type: 'attempt-failed' }>;
  progress?: SavedProgress;
}

/** What a step with items or rounds has in place of the entries of those that have ended. */
export interface SavedProgress {
  readonly state: Encoded;
  /** Of the latest model turn that had streamed by then. */
  readonly finishReason?: string | undefined;
}

/** A `Past` as a checkpoint holds it. */
export interface PastSummary {
  readonly calls: readonly [path: string, call: PastCall][];
  readonly done: readonly string[];
}

const NOTHING: Readonly<PastCall> = { starts: 0 };

/** The paths of the steps, items, attempts and calls that a path lies under. */
export function ancestorsOf(path: string): string[] {
  return [...path.matchAll(/[/[:]/g)].map(({ index }) => path.slice(0, index));
}

/** The ids of the approvals that these calls have asked for. */
export function approvalsIn({ calls }: Pick<PastSummary, 'calls'>): string[] {
  return calls.flatMap(([, { approvalId }]) => approvalId ?? []);
}

/** The entries that a run had when this process last took it up, by path. */
export class Past {
  readonly #calls: Map<string, PastCall> = new Map();
  readonly #done: Set<string> = new Set();

  restore({ calls, done }: PastSummary): void {
    for (const [path, call] of calls) this.#calls.set(path, call);
    for (const key of done) this.#done.add(key);
  }

  learn(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.type === 'done') this.#done.add(entry.key);
      else if (entry.type === 'charged') this.#charge(entry.path, entry.amount);
      else if ('path' in entry) this.#read(entry);
    }
  }

  at(path: string): Readonly<PastCall> {
    return this.#calls.size === 0 ? NOTHING : (this.#calls.get(path) ?? NOTHING);
  }

  wasDone(key: string): boolean {
    return this.#done.has(key);
  }

  /** The paths of the steps of whose items or rounds it knows. */
  repeatedSteps(): Set<string> {
    const steps = new Set<string>();
    for (const [path, { progress }] of this.#calls) {
      if (progress) steps.add(path);
      // With `itemsAround`, this would take a fifth of a long replay.
      for (let at = path.indexOf('['); at >= 0; at = path.indexOf('[', at + 1)) steps.add(path.slice(0, at));
    }
    return steps;
  }

  summarize(isKept: (path: string) => boolean, progress: ReadonlyMap<string, SavedProgress>): PastSummary {
    for (const [path, saved] of progress) this.#callAt(path).progress = saved;
    return { calls: [...this.#calls].filter(([path]) => isKept(path)), done: [...this.#done].filter(isKept) };
  }

  #callAt(path: string): PastCall {
    const call = this.#calls.get(path) ?? { starts: 0 };
    this.#calls.set(path, call);
    return call;
  }

  #charge(path: string, amount: Amount): void {
    for (const call of ['', ...ancestorsOf(path)].map((each) => this.#callAt(each))) {
      call.spent = add(call.spent ?? nothing(), amount);
    }
  }

  #markEffect(path: string): void {
    for (const each of [path, ...ancestorsOf(path)]) this.#callAt(each).hadEffect = true;
  }

  #read(entry: Exclude<Extract<Entry, { path: string }>, { type: 'charged' }>): void {
    const call = this.#callAt(entry.path);
    if (entry.type === 'started' || entry.chunks?.some(isContent)) this.#markEffect(entry.path);
    if (entry.type === 'ok' || entry.type === 'failed') call.outcome = entry;
    else if (entry.type === 'attempt-failed') call.failedAttempt = entry;
    else if (entry.type === 'sleeping') call.wakesAt = entry.until;
    else if (entry.type === 'unstarted') call.starts--;
    else {
      call.admitted = true;
      call.input = entry.input;
      if (entry.type === 'started') call.starts++;
      if (entry.type === 'asked') call.approvalId = entry.approvalId;
    }
  }
}
