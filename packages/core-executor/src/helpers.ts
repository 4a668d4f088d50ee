// Small things that several of Beddel's packages need. They are no part of the API for apps.
export { LONGEST_TIMER } from './call/longest-timer.ts';
export { messageOf } from './errors/module-error.ts';
export { isResponse } from './is-response.ts';
export { refuseUnknownKeys } from './known-keys.ts';
export { isFields, isPlain, isRecord } from './records.ts';
export { SECRET_PREFIX } from './redact/texts.ts';
export { rebase, stepsOf } from './schema/pointer.ts';
export { toJson } from './text/json.ts';
export { didYouMean } from './text/nearest.ts';
