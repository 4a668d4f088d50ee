import { type BeddelHandler, createBeddelHandler as createBareHandler } from '@beddel/next-adapter';
import { withDefaults } from './defaults/with-defaults.ts';
import type { BeddelHandlerOptions } from './options.ts';

/** Serves agents over HTTP, with the llm steps and all that has been registered. */
export function createBeddelHandler(options: BeddelHandlerOptions = {}): BeddelHandler {
  return createBareHandler(withDefaults(options));
}
