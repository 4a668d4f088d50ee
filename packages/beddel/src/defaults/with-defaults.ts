import { llmSteps } from '@beddel/llm-primitives';
import { refuseMisspeltOptions } from '@beddel/workflow-engine/internal';
import type { BeddelOptions } from '../options.ts';
import { callbackRegistry } from '../registries/callbacks.ts';
import { handlerRegistry } from '../registries/primitives.ts';
import { toolRegistry } from '../registries/tools.ts';
import { executorOf } from './executor.ts';
import { overlay } from './overlay.ts';
import { defaultStore } from './store.ts';

/** What the options name is added to the defaults, and wins where the names are the same. */
export function withDefaults<Options extends BeddelOptions>(options: Options): Options {
  refuseMisspeltOptions(options, [
    'modules',
    'bindings',
    'targets',
    'acl',
    'providers',
    'models',
    'fileHosts',
  ]);
  return {
    ...options,
    executor: executorOf(options),
    defaultStore: options.defaultStore ?? defaultStore(),
    steps: [...llmSteps(options), ...(options.steps ?? [])],
    primitives: overlay(handlerRegistry, options.primitives),
    tools: overlay(toolRegistry, options.tools),
    callbacks: overlay(callbackRegistry, options.callbacks),
  };
}
