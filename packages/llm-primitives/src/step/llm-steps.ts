import type { StepType } from '@beddel/workflow-engine';
import { hostTest } from '../messages/file-hosts.ts';
import { Catalog } from '../models/catalog.ts';
import type { LlmOptions } from '../options.ts';
import { withCallbacks } from './callbacks.ts';
import { type CheckedLlm, checkStep } from './check-step.ts';
import { configSchema, type LlmConfig } from './config.ts';
import { toolLoop } from './tool-loop.ts';

/** The step types `llm` and `chat`, for the engine's `steps` option. */
export function llmSteps(options: LlmOptions = {}): StepType[] {
  const catalog = new Catalog(options);
  const allowsHost = hostTest(options.fileHosts);

  function stepType(type: string, description: string, streams: boolean): StepType<LlmConfig, CheckedLlm> {
    return {
      type,
      configSchema: configSchema(description, streams),
      editsNothing: true,
      check: (site) => checkStep(site, catalog, allowsHost, streams),
      compile: (step) => (frame) => withCallbacks(toolLoop(step, frame), step, frame),
    };
  }

  return [
    stepType('llm', 'Asks a model, and runs the tools that it calls.', false),
    stepType('chat', 'An `llm` step that streams its answer.', true),
  ];
}
