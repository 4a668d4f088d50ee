import type { Awaitable, CompiledSchema, Context, JsonSchema, Module } from '@beddel/core-executor';
import type { Path } from '@beddel/yaml-source';
import type { Shape } from '../shapes/shape.ts';
import type { CallbackFn } from './extensions.ts';
import type { Callee, Frame, ToolDescription } from './frame.ts';
import type { Limits } from './limits.ts';

/** A kind of step. `check` and `compile` run once for each step in a file, never for each run. */
export interface StepType<Config = Record<string, unknown>, Checked extends CheckedStep = CheckedStep> {
  readonly type: string;
  /**
   * The step's `config`, with a `description` on itself and on each key: editors and the reference page
   * show them. A reference may stand for any value, unless it is under `x-literal: true`.
   * `x-names: tool | module | agent | callback` tells editors which names to offer, and `x-steps: true`
   * marks a list of nested steps.
   */
  readonly configSchema: JsonSchema;
  /** Looks up and reports all it can, even in a config that has errors. */
  check(site: StepSite<Config>): Checked;
  /** Runs only if the whole file is free of errors, so all that `check` looked up was found. */
  compile(checked: Checked, plan: (block: Block) => BlockRunner): StepRunner;
  /** Promises that it changes no value in place. Only a run whose steps all do so may stay in memory between wakes. */
  readonly editsNothing?: boolean;
  /** Tools that it adds to those that a model may be given. `names` are for suggestions, and may end in `*`. */
  readonly tools?: { get(name: string): StepTool | undefined; names(): string[] };
  /** Called by `app.close()`. Another app may have the same step type, and go on using it. */
  close?(): Awaitable<void>;
}

export interface StepTool extends Module {
  readonly moduleId: string;
  /** For a tool that is described elsewhere, such as on its server. Never called by a check. */
  describe?(context: Context): Promise<ToolDescription>;
}

export interface CheckedStep {
  readonly result: Shape;
  /** Whether it may give a `Response`, which only the last step of a run may do. */
  readonly responds?: boolean;
  /** Whether it uses `approve` or `sleepUntil`, so that its runs need a journal. */
  readonly waits?: boolean;
  /** The result that a failure leaves under `onError: continue`, if it leaves one. */
  resultOfFailure?(error: unknown): unknown;
}

/** Gives the result, or a `Promise` of it. */
export type StepRunner = (frame: Frame) => unknown;

/**
 * How nested steps run, which decides what they see and who sees them: one `branch` of several,
 * `parallel` to each other, in the rounds of a `loop`, or once for each item, which has the given shape.
 */
export type BlockKind = 'branch' | 'parallel' | 'loop' | { readonly item: Shape };

/** A checked list of steps. */
export interface Block {
  /** The last result, which is null if every step may be skipped. */
  readonly result: Shape;
  readonly steps: readonly { readonly id: string; readonly result: Shape }[];
}

export interface BlockRunner {
  /** Runs the steps in order, and gives the result of the last one that ran, or null. */
  run(frame: Frame): Awaitable<unknown>;
  /** Runs one of the steps. */
  runStep(index: number, frame: Frame): Awaitable<unknown>;
  /** Forgets the steps' results, so that a later round does not take them for its own. */
  clear(frame: Frame): void;
  /** The steps' results as they stand, for `restore` to put back. With `index`, those of one step and the steps in it. */
  results(frame: Frame, index?: number): Readonly<Record<number, unknown>>;
  restore(frame: Frame, results: Readonly<Record<number, unknown>>, index?: number): void;
}

/** A config in which any part may be missing, and a reference may stand for any part. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? readonly (Draft<Item> | undefined)[]
  : T extends object
    ? { readonly [Key in keyof T]?: Draft<T[Key]> }
    : T;

/** A part of the YAML with its references and expressions compiled. */
export interface Value {
  readonly shape: Shape;
  /** What it depends on: nothing, `$input` alone, or more of the run. */
  readonly source: 'constant' | 'input' | 'run';
  /** Undefined if the YAML has none there. What a reference gives is the run's own, and no copy. */
  resolve(frame: Frame): unknown;
}

export interface ValueSettings {
  /** What the value must fit, if the step knows better than its `configSchema`: a callee's input. */
  readonly expects?: Shape;
  /** Lets required fields of `expects` be left out. */
  readonly partial?: boolean;
  /** What stands there if the YAML has nothing, as YAML would say it: `{}`, or `'$input'`. */
  readonly otherwise?: unknown;
  /** What a reference counts as that a schema lets be missing, when it is. */
  readonly whenMissing?: unknown;
  /** Allows `$env`. Never set it for what a model or a client may come to see. */
  readonly env?: boolean;
}

/** A step being checked. Paths start at its `config`. A look-up that fails reports why and gives undefined. */
export interface StepSite<Config = Record<string, unknown>> {
  readonly id: string;
  readonly agentId: string;
  readonly limits: Limits;
  /** The config as written, less the parts that broke `configSchema`, which are already reported. */
  readonly config: Draft<Config>;
  /** What references give is checked against `configSchema`: by type now, and by value when they resolve. */
  value(path: Path, settings?: ValueSettings): Value;
  condition(path: Path): (frame: Frame, nth?: number) => boolean;
  /** Checks nested steps. A `loop`'s results are then visible to the values that this step goes on to check. */
  block(path: Path, kind: BlockKind): Block;
  /** Milliseconds. */
  duration(path: Path): number | undefined;
  /** A JSON Schema that stands in the config. */
  schema(path: Path): CompiledSchema | undefined;
  module(path: Path): Callee | undefined;
  agent(path: Path): Callee | undefined;
  /** A registered tool, a module or `agent.<id>`, which a model may or may not come to call. */
  tool(path: Path): Callee | undefined;
  callback(path: Path): CallbackFn | undefined;
  /** Declares a module of the step's own, such as a model. `path` is where an ACL error would point.
   * A model gives the names that it may have under `prices`. */
  uses(module: Module & { readonly moduleId: string }, path: Path, modelNames?: readonly string[]): Callee;
  /**
   * Refuses bad input before the agent's first step, if this step is sure to run. `read` may resolve values
   * whose `source` is not `run`, and throws to refuse. The step calls what this returns in its place, which
   * spares an agent's first step a second reading.
   */
  preflight<T>(read: (frame: Frame) => T): (frame: Frame) => T;
  /** Reports a config that has none of these keys, unless one of its keys is reported already. */
  require(keys: readonly string[]): void;
  report(path: Path, code: string, message: string, help?: string): void;
}
