import type { CallEvent } from '@beddel/core-executor';

/** What may be said of an error outside the server. The cause is in the log, under `traceId`. */
export interface Failure {
  readonly code: string;
  readonly message: string;
  readonly traceId: string;
}

/** Token counts. A provider may leave any of them out. */
export interface Usage {
  readonly inputTokens?: number | undefined;
  readonly outputTokens?: number | undefined;
  readonly totalTokens?: number | undefined;
  /** The provider never said, so a budget has counted what it had reserved. */
  readonly estimated?: true;
}

export type StepOutcome = 'ok' | 'skipped' | 'error' | 'waiting';

/** What a step can report of its own work. */
export type StepReport =
  | { readonly type: 'step.progress'; readonly done: number; readonly failed: number; readonly total: number }
  | { readonly type: 'step.retry'; readonly attempt: number; readonly wait: number; readonly code: string }
  | { readonly type: 'model.retry'; readonly model: string; readonly attempt: number; readonly wait: number }
  | {
      readonly type: 'model.end';
      readonly model: string;
      readonly usage: Usage;
      readonly finishReason: string;
    };

/** An event before the run has stamped it. Values travel on call events alone, which are redacted. */
export type EngineReport =
  | { readonly type: 'run.start'; readonly agentId: string }
  | {
      readonly type: 'run.end';
      readonly agentId: string;
      readonly outcome: 'ok' | 'error' | 'waiting';
      readonly duration: number;
      readonly code?: string;
    }
  | { readonly type: 'reply.text'; readonly delta: string }
  | ({ readonly path: string } & (
      | StepReport
      | {
          readonly type: 'step.start';
          readonly agentId: string;
          readonly stepId: string;
          readonly stepType: string;
          readonly line: number;
        }
      | {
          readonly type: 'step.end';
          readonly agentId: string;
          readonly stepId: string;
          readonly outcome: StepOutcome;
          readonly duration: number;
          readonly code?: string;
        }
    ));

/**
 * All that happens in a run. `path` places an event in the run's tree: step ids joined by `/`, with
 * `[3]` for an item or a round, `#2` for an attempt and `:key` for one of a step's several calls.
 */
export type RunEvent =
  | (CallEvent & { readonly runId: string })
  | (EngineReport & { readonly runId: string; readonly traceId: string; readonly time: number });

export type RunListener = (event: RunEvent) => void;
