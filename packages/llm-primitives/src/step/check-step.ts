import type { CompiledSchema } from '@beddel/core-executor';
import {
  type CallbackFn,
  type CheckedStep,
  type Frame,
  type StepSite,
  shapeOf,
  type Value,
} from '@beddel/workflow-engine';
import type { HostTest } from '../messages/file-hosts.ts';
import type { Catalog } from '../models/catalog.ts';
import type { ModelSettings } from '../models/turn.ts';
import { checkTools, type Toolbox } from '../tools/check-tools.ts';
import { type CheckedModel, checkModels } from './check-models.ts';
import { checkPrompt, type Prompt } from './check-prompt.ts';
import { DEFAULTS, type LlmConfig, SETTINGS } from './config.ts';
import { resultShape } from './result.ts';

/** All that is known of an `llm` step before it runs. */
export interface CheckedLlm extends CheckedStep {
  readonly id: string;
  readonly agentId: string;
  readonly models: readonly CheckedModel[];
  readonly toolbox: Toolbox;
  readonly output: CompiledSchema | undefined;
  readonly onFinish: CallbackFn | undefined;
  readonly onError: CallbackFn | undefined;
  readonly allowsHost: HostTest;
  prompt(frame: Frame): Prompt;
  settings(frame: Frame): ModelSettings;
  streams(frame: Frame): boolean;
  maxSteps(frame: Frame): number;
}

export function checkStep(
  site: StepSite<LlmConfig>,
  catalog: Catalog,
  allowsHost: HostTest,
  streamsByDefault: boolean,
): CheckedLlm {
  const output = site.schema(['output']);
  // A schema that was refused has been reported, and the steps that read its answer are not to blame.
  const outputShape = 'output' in site.config ? shapeOf(output?.json) : undefined;
  return {
    id: site.id,
    agentId: site.agentId,
    result: resultShape(outputShape),
    models: checkModels(site, catalog),
    toolbox: checkTools(site),
    output,
    onFinish: site.callback(['onFinish']),
    onError: site.callback(['onError']),
    allowsHost,
    prompt: checkPrompt(site, allowsHost),
    settings: checkSettings(site),
    streams: orElse(site.value(['stream']), streamsByDefault),
    maxSteps: orElse<number>(site.value(['maxSteps']), DEFAULTS.maxSteps),
  };
}

function checkSettings(site: StepSite<LlmConfig>): (frame: Frame) => ModelSettings {
  const given = Object.keys(site.config)
    .filter((key) => Object.hasOwn(SETTINGS, key))
    .map((key) => ({ key, value: site.value([key], { env: key === 'headers' }) }));
  return (frame) => {
    const settings: Record<string, unknown> = {};
    for (const { key, value } of given) settings[key] = value.resolve(frame);
    return settings;
  };
}

/** The engine holds a value to the config's schema, so it has the type of its default. */
function orElse<T>(value: Value, otherwise: T): (frame: Frame) => T {
  return (frame) => (value.resolve(frame) ?? otherwise) as T;
}
