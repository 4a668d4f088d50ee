import type { Duration, JsonSchema } from '@beddel/core-executor';
import type { BudgetLimits } from './spending.ts';

/** An agent file, as `loadYaml` gives it. */
export interface ParsedYaml {
  metadata: YamlMetadata;
  workflow: WorkflowStep[];
  /** What the agent accepts. */
  input?: JsonSchema;
  /** What the agent answers with, as a template. */
  return?: unknown;
  /** Keeps the agent from being served over HTTP. */
  internal?: boolean;
  timeout?: Duration;
  /** What a run may spend on models, its sub-agents included. */
  budget?: BudgetLimits;
  /** Journals every run, which then outlives its client and a crash. */
  durable?: boolean;
  /** Keeps each chat's thread on the server. */
  memory?: boolean | { last?: number };
}

export interface YamlMetadata {
  name: string;
  version: string;
  description?: string;
  [key: string]: unknown;
}

export interface WorkflowStep {
  id: string;
  type: string;
  config: StepConfig;
  /** A second name for the step's result. */
  result?: string;
  if?: string | boolean;
  assert?: { that: string | boolean; message?: string };
  retry?: { attempts: number; backoff?: Duration };
  timeout?: Duration;
  onError?: 'fail' | 'continue';
}

export interface StepConfig {
  [key: string]: unknown;
}
