import type { BeddelOptions } from '@beddel/workflow-engine';
import { primitiveOf } from '@beddel/workflow-engine/internal';
import { builtinTools } from '../tools/builtin-tools.ts';
import { llmSteps } from './llm-steps.ts';

type Handler = ReturnType<typeof primitiveOf>;

/** The `llm` step as a plain function, on the given options, whose `steps` must include `llmSteps()`. */
export function createLlmPrimitive(options: () => BeddelOptions): Handler {
  const run = primitiveOf('llm', options);
  // A handler's config is resolved, so its messages may be a client's. As a list within the list they are
  // read as such, and cannot take the role `system`.
  const handler: Handler = (config, context) =>
    run(config.messages === undefined ? config : { ...config, messages: [config.messages] }, context);
  // The engine knows a step type's own handler by what `primitiveOf` has put on it.
  return Object.assign(handler, run);
}

/** The `llm` step as a plain function, with Google's models and the built-in tools. */
export const llmPrimitive: Handler = createLlmPrimitive(() => ({ steps: llmSteps(), tools: builtinTools }));
