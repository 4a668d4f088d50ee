import type { Awaitable, Duration, Executor, Identity, Logger } from '@beddel/core-executor';
import type { Diagnostic } from '@beddel/yaml-source';
import type { AgentId, AgentInput, AgentResult } from './agent-types.ts';
import type { Approval, Approvals, Caller, Runs, Scheduler, Streams, Threads } from './durable.ts';
import type { Failure, RunListener } from './events.ts';
import type { CallbackFn, PrimitiveHandler, ToolImplementation } from './extensions.ts';
import type { LimitOptions, Limits } from './limits.ts';
import type { Remote } from './remote.ts';
import type { Price } from './spending.ts';
import type { StepType } from './step-type.ts';
import type { RunStore } from './store.ts';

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
  /** The ids of modules that remote callers may call directly, over MCP. Default: none. */
  exposeModules?: readonly string[];
  /** Hears every event of every run. */
  onEvent?: RunListener;
  logger?: Logger;
  limits?: LimitOptions;
  /** Whether a changed file takes effect on the next run. Default: unless `NODE_ENV` is `production`. */
  reload?: boolean;
  /** Dollars for a million tokens, by model id or alias, for `budget.usd`. */
  prices?: Readonly<Record<string, Price>>;
  /** Where journaled runs are kept, and rates are counted. */
  store?: RunStore;
  /** Keeps journaled runs where there is no `store`. Nothing else ever opens it. */
  defaultStore?: RunStore | undefined;
  /** Default: `recover()` every second, on a timer that keeps no process alive. */
  scheduler?: Scheduler;
  /** How long ended runs and idle threads are kept. Default: for ever. */
  retention?: Duration;
  /** Hears at least once of each approval that is stored. If it fails, it is called again. */
  onApproval?: (approval: Approval) => unknown;
  /** The owner's identity of today, for the ACL when a run resumes. Null fails the run. */
  refreshIdentity?: (id: string) => Awaitable<Identity | null | undefined>;
  /** Is given all work that may outlast a response, for a host that would otherwise freeze it. */
  waitUntil?: (work: Promise<unknown>) => void;
  /** How long the host lets a request run, such as `'60s'`. A journaled run stops in good time, for `recover()` to continue. */
  maxDuration?: Duration;
}

export interface RunOptions {
  identity?: Identity | null;
  /** Cancels the run. */
  signal?: AbortSignal;
  /** Journals the run under this id. If there is one already, it is joined, resumed or read. */
  runId?: string;
  /** Hears this run's events. */
  onEvent?: RunListener;
  chatId?: string;
  traceId?: string;
}

export interface RespondOptions extends Omit<RunOptions, 'runId' | 'signal'> {
  /** The client has left. That stops any run but one that is `durable` or has waited. */
  signal?: AbortSignal;
  /** Called before the response begins if something is stored for the caller. */
  onStore?: () => void;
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
  /** Gives what the agent returns, whether or not it streams. Throws `RUN_WAITING` if the run has to wait. */
  run<Id extends string>(
    agentId: AgentId<Id>,
    ...rest: RunArguments<AgentInput<NoInfer<Id>>>
  ): Promise<AgentResult<Id>>;
  /**
   * Runs an agent for a remote caller, to whom an `internal` one does not exist. Gives a stream as soon
   * as a step streams, and otherwise JSON, with 202 for a run that has to wait. Rejects if the run
   * fails before the response has begun.
   */
  respond(agentId: string, input: unknown, options?: RespondOptions): Promise<Response>;
  /** What a remote caller may be told of an error. Logs the cause under `traceId` if that stays hidden. */
  explain(error: unknown, traceId: string): Failure;
  /** Loads every agent in the folder as a run would, and gives all that is wrong. */
  check(): Promise<Diagnostic[]>;
  /** Gives a value that is marked `x-reveal: owner` to the owner of its run, once. */
  reveal(placeholder: string, caller?: Caller): Promise<unknown>;
  /** Continues the runs that are due or orphaned, which also expires approvals, and applies `retention`. */
  recover(): Promise<{ continued: number; deleted: number }>;
  /** Lets journaled runs stop at their next entry, frees their leases, and closes the store and the steps' connections. */
  close(): Promise<void>;
  readonly runs: Runs;
  readonly approvals: Approvals;
  readonly threads: Threads;
  readonly streams: Streams;
  readonly remote: Remote;
  readonly limits: Limits;
}
