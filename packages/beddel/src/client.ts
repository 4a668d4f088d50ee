// Types alone, so a browser bundle gains nothing by importing this.
export type { Identity } from '@beddel/core-executor';
export type {
  BeddelDataParts,
  ExecutionContext,
  Failure,
  ParsedYaml,
  PrimitiveHandler,
  RunEvent,
  StepConfig,
  WorkflowStep,
  YamlMetadata,
} from '@beddel/workflow-engine';
