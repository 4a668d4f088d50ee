export { type BeddelFiles, type BeddelHandler, type Identify, withBeddel } from '@beddel/next-adapter';
export { sqliteStore } from '@beddel/store-sqlite';
export { createBeddelHandler } from './handler.ts';
export { type BeddelHandlerOptions, defineConfig } from './options.ts';
