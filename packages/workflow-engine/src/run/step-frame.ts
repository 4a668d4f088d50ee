import { type Awaitable, type Context, Suspension } from '@beddel/core-executor';
import type { Failure, StepReport } from '../contract/events.ts';
import type { Attempt, BranchSettings, Callee, CallSettings, Frame, FrameValues } from '../contract/frame.ts';
import type { Message } from '../stream/message.ts';
import { explain } from './failure.ts';
import type { Run } from './run.ts';

/** Notes whether anything under an attempt has had an effect that must not be repeated. */
interface Taint {
  readonly outer: Taint | undefined;
  tainted: boolean;
}

/** What the steps of one list have in common. */
export interface Surroundings extends FrameValues {
  readonly run: Run;
  readonly context: Context;
  readonly input: unknown;
  /** How many agents deep this is: 1 in the agent that the run began with. */
  readonly depth: number;
  readonly streams: boolean;
  /** Whether it is in an item or a round, of which there may be very many. */
  readonly repeated: boolean;
  readonly taint: Taint | undefined;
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
  static outermost(run: Run): StepFrame {
    const { context, input } = run;
    return new StepFrame(
      {
        run,
        context,
        input,
        slots: [],
        item: undefined,
        index: undefined,
        fromCaller: true,
        depth: 0,
        streams: true,
        repeated: false,
        taint: undefined,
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
  enterAgent(input: unknown, context: Context, slots: number): StepFrame {
    const { depth, fromCaller } = this.values;
    return this.#with({
      context,
      input,
      slots: new Array(slots).fill(undefined),
      item: undefined,
      index: undefined,
      depth: depth + 1,
      fromCaller: depth === 0 || (fromCaller && input === this.input),
    });
  }

  enterAttempt(attempt: number): StepFrame {
    return attempt === 1 ? this : new StepFrame(this.values, `${this.path}#${attempt}`);
  }

  bounded(context: Context, timeout: number): StepFrame {
    return new StepFrame({ ...this.values, context }, this.path, timeout);
  }

  branch({ index, item, context, concurrent }: BranchSettings): StepFrame {
    const outer = this.values;
    return this.#with(
      {
        context: context ?? outer.context,
        streams: outer.streams && !concurrent,
        repeated: outer.repeated || index !== undefined,
        slots: item ? outer.slots.slice() : outer.slots,
        item: item ? item.value : outer.item,
        index: item ? index : outer.index,
      },
      index === undefined ? this.path : `${this.path}[${index}]`,
    );
  }

  call(callee: Callee, input: unknown, { key, argument }: CallSettings = {}): Promise<unknown> {
    const { run, context } = this.values;
    const { module } = callee;
    const path = key === undefined ? this.path : `${this.path}:${key}`;
    if (callee.effect === 'unsafe')
      for (let taint = this.values.taint; taint; taint = taint.outer) taint.tainted = true;
    return run.executor.call(callee.registered ? callee.id : module, input, context, {
      path,
      idempotencyKey: callee.effect === 'agent' ? undefined : `${run.id}:${withoutAttempts(path)}`,
      // An agent that is one of several calls is a tool, and its answer is for the model to read.
      argument:
        callee.effect !== 'agent'
          ? argument
          : key === undefined
            ? this
            : this.#with({ streams: false }, path),
      timeout: key === undefined && module.timeout === undefined ? this.#timeout : undefined,
    });
  }

  allows(callee: Callee): boolean {
    return this.run.executor.allows(callee.id, this.context);
  }

  async once(key: string, action: () => Awaitable<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.run.logger.error(
        `beddel: \`${key}\` of step \`${this.path}\` failed (trace ${this.run.traceId})`,
        error,
      );
    }
  }

  async attempt<T>(work: (frame: StepFrame) => Awaitable<T>): Promise<Attempt<T>> {
    const taint: Taint = { outer: this.values.taint, tainted: false };
    const shown = this.reply?.shown;
    try {
      return { failed: false, value: await work(this.#with({ taint })) };
    } catch (error) {
      if (this.interrupts(error)) throw error;
      return { failed: true, error, repeatable: !taint.tainted && this.reply?.shown === shown };
    }
  }

  interrupts(error: unknown): boolean {
    return this.context.aborted || Suspension.isInstance(error);
  }

  explain(error: unknown): Failure {
    return explain(error, this.run.traceId, this.run.logger);
  }

  #with(changes: Partial<Surroundings>, path: string = this.path): StepFrame {
    return new StepFrame({ ...this.values, ...changes }, path);
  }
}

function withoutAttempts(path: string): string {
  return path.includes('#') ? path.replace(/#\d+/g, '') : path;
}
