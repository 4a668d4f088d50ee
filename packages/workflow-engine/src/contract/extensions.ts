import type { Awaitable, Context, Identity, ModuleAnnotations, Schema } from '@beddel/core-executor';
import type { StepConfig } from './agent-file.ts';

/** What a custom primitive sees of its run. */
export interface ExecutionContext {
  input: unknown;
  /** A copy of the results so far, by result name and by step id. Later steps see only what is returned. */
  variables: Map<string, unknown>;
  identity?: Identity | null;
  /** Aborts when the run is cancelled or the step runs out of time. */
  signal?: AbortSignal;
}

/** A step type in one function. It gets its `config` with every reference resolved. */
export type PrimitiveHandler = (
  // biome-ignore lint/suspicious/noExplicitAny: a handler reads the keys it knows, as in `fetch(config.url)`
  config: StepConfig & Record<string, any>,
  context: ExecutionContext,
) => Awaitable<Response | Record<string, unknown>>;

/** A function that models may call, governed as the module `tool.<name>`. */
// biome-ignore lint/suspicious/noExplicitAny: `parameters` has checked the arguments by the time `execute` names them
export interface ToolImplementation<Args = any> {
  description: string;
  /** A zod schema or a JSON Schema. */
  parameters: Schema;
  /** Mark a tool `readonly` or `idempotent` if it is safe to repeat. */
  annotations?: ModuleAnnotations;
  execute(args: Args, context: Context): Awaitable<unknown>;
}

/** What `onFinish` and `onError` name. */
export type CallbackFn = (payload: Record<string, unknown>) => void | Promise<void>;
