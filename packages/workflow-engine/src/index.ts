export { createBeddel } from './app/create-beddel.ts';
export { outputPrimitive } from './app/primitive-of.ts';
export { WorkflowExecutor } from './app/workflow-executor.ts';
export type { ParsedYaml, StepConfig, WorkflowStep, YamlMetadata } from './contract/agent-file.ts';
export type { AgentInput, AgentResult } from './contract/agent-types.ts';
export type { Beddel, BeddelOptions, RespondOptions, RunOptions } from './contract/app.ts';
export type {
  Approval,
  ApprovalQuery,
  Approvals,
  Caller,
  Decision,
  Paging,
  Resolution,
  RunProgress,
  RunRecord,
  RunSummary,
  Runs,
  RunView,
  Scheduler,
  Streams,
  ThreadMessage,
  ThreadSummary,
  Threads,
} from './contract/durable.ts';
export { RunWaitingError } from './contract/errors.ts';
export type { Failure, RunEvent, RunListener, StepOutcome, StepReport, Usage } from './contract/events.ts';
export type {
  CallbackFn,
  ExecutionContext,
  PrimitiveHandler,
  ToolImplementation,
} from './contract/extensions.ts';
export type {
  ApprovalRequest,
  Attempt,
  BranchSettings,
  Callee,
  CallSettings,
  Frame,
  Progress,
  RunInfo,
  ToolDescription,
} from './contract/frame.ts';
export type { LimitOptions, Limits } from './contract/limits.ts';
export type { Offer, Remote, RemoteOptions } from './contract/remote.ts';
export type { Reply, ReplyChunk } from './contract/reply.ts';
export type { BudgetLimits, Price, Reservation, Spending, SpendingRequest } from './contract/spending.ts';
export type {
  Block,
  BlockKind,
  BlockRunner,
  CheckedStep,
  Draft,
  StepRunner,
  StepSite,
  StepTool,
  StepType,
  Value,
  ValueSettings,
} from './contract/step-type.ts';
export type {
  Change,
  ChatKey,
  NewRun,
  NewTicket,
  NewTurn,
  Page,
  PageQuery,
  Release,
  RunStatus,
  RunStore,
  RunsQuery,
  StoredRun,
  Thread,
  Ticket,
  TicketFilter,
  Turn,
} from './contract/store.ts';
export { type Inspection, inspect } from './inspect/inspect.ts';
export { loadYaml } from './load/load-yaml.ts';
export { shapeOf } from './shapes/from-schema.ts';
export {
  ANY_OBJECT,
  BOOLEAN,
  listShape,
  NULL,
  NUMBER,
  objectShape,
  type Shape,
  STRING,
  UNKNOWN,
  unionShape,
} from './shapes/shape.ts';
export { resolveVariables } from './steps/execution-context.ts';
export type { BeddelDataParts, StepState } from './stream/chunks.ts';
