import type { Awaitable, Executor, Identity, Logger } from '@beddel/core-executor';
import type { Diagnostic } from '@beddel/yaml-source';
import type { AgentId, AgentInput, AgentResult } from './agent-types.ts';
import type { Failure, RunListener } from './events.ts';
import type { CallbackFn, PrimitiveHandler, ToolImplementation } from './extensions.ts';
import type { Limits } from './limits.ts';
import type { StepType } from './step-type.ts';

export interface BeddelOptions {
  /** The folder of agent files. Default: `src/agents`. */
  agentsPath?: string;
  /** Governs every call. A function is called on first need, and again only if it failed. */
  executor?: Executor | (() => Awaitable<Executor>);
  /** Step types besides the engine's own, such as `llmSteps()`. */
  steps?: readonly StepType[];
  /** These three are read when an agent is loaded, so a name may be added until its first run. */
  primitives?: Readonly<Record<string, PrimitiveHandler>>;
  tools?: Readonly<Record<string, ToolImplementation>>;
  callbacks?: Readonly<Record<string, CallbackFn>>;
  /** The environment variables that agents may read as `$env.NAME`. */
  env?: readonly string[];
  /** Hears every event of every run. */
  onEvent?: RunListener;
  logger?: Logger;
  limits?: Partial<Limits>;
  /** Whether a changed file takes effect on the next run. Default: unless `NODE_ENV` is `production`. */
  reload?: boolean;
}

export interface RunOptions {
  identity?: Identity | null;
  signal?: AbortSignal;
  /** Hears this run's events. */
  onEvent?: RunListener;
  chatId?: string;
  traceId?: string;
}

export interface RespondOptions extends RunOptions {
  /** The caller is a chat client, so the answer is a UI message stream even if no step streams. */
  chat?: boolean;
  /** Sends the run's events along in the stream, with the inputs and outputs of its calls. */
  trace?: boolean;
}

/** The input may be left out if an empty object would do. */
type RunArguments<Input> =
  Record<never, never> extends Input
    ? [input?: Input, options?: RunOptions]
    : [input: Input, options?: RunOptions];

export interface Beddel {
  /** Runs an agent to its end and gives what it returns, whether or not it streams. */
  run<Id extends string>(
    agentId: AgentId<Id>,
    ...rest: RunArguments<AgentInput<NoInfer<Id>>>
  ): Promise<AgentResult<Id>>;
  /**
   * Runs an agent for a remote caller, to whom an `internal` one does not exist. Gives a stream as soon
   * as a step streams, and otherwise JSON. Rejects if the run fails before the response has begun.
   */
  respond(agentId: string, input: unknown, options?: RespondOptions): Promise<Response>;
  /** What a remote caller may be told of an error. Logs the cause under `traceId` if that stays hidden. */
  explain(error: unknown, traceId: string): Failure;
  /** Loads every agent in the folder as a run would, and gives all that is wrong. */
  check(): Promise<Diagnostic[]>;
  readonly limits: Limits;
}
