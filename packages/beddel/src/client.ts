// Types alone, so a browser bundle gains nothing by importing this.
export type { Identity } from '@beddel/core-executor';
export type {
  Approval,
  BeddelDataParts,
  Decision,
  ExecutionContext,
  Failure,
  ParsedYaml,
  PrimitiveHandler,
  RunEvent,
  RunView,
  StepConfig,
  ThreadMessage,
  ThreadSummary,
  WorkflowStep,
  YamlMetadata,
} from '@beddel/workflow-engine';
