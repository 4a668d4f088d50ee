export { type TemporalScheduler, temporalScheduler } from './client/scheduler.ts';
export type { TemporalOptions } from './client/settings.ts';
