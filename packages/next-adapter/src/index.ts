export { type BeddelFiles, withBeddel } from './build/with-beddel.ts';
export { createBeddelHandler } from './create-handler.ts';
export type { BeddelHandler, BeddelHandlerOptions, HttpOptions } from './handler-options.ts';
export type { Identify } from './identity/identify.ts';
