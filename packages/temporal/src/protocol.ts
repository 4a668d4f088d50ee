// All that passes through Temporal. Workflows under way hold these names, so they never change.
import type { RunProgress } from '@beddel/workflow-engine';

export const WAKE = 'wake';

export type Workflows = {
  beddelRun(runId: string): Promise<void>;
  beddelRecovery(): Promise<void>;
};

export type Activities = {
  advance(runId: string): Promise<RunProgress>;
  recover(): Promise<RunProgress>;
};
