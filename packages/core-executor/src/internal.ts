// What Beddel's other packages need besides the public names. It is no part of the API, and changes freely.

export { isThenable } from './awaitable.ts';
// Reaching all the rest from here keeps it in one bundled file. V8 inlines less well across files.
export { Executor } from './call/executor.ts';
export { LONGEST_TIMER } from './call/longest-timer.ts';
export { messageOf } from './errors/module-error.ts';
export { isResponse } from './is-response.ts';
export { refuseUnknownKeys } from './known-keys.ts';
export { approvalOf } from './modules/approval.ts';
export { isFields, isPlain, isRecord, setOwn } from './records.ts';
export { fieldsOf, jsonOf } from './redact/instances.ts';
export { SECRET_PREFIX, secretGettersOf } from './redact/texts.ts';
export { DEEPEST_INPUT, isTooDeep } from './schema/depth.ts';
export { rebase, stepsOf } from './schema/pointer.ts';
export { parseDuration } from './text/duration.ts';
export { toJson } from './text/json.ts';
export { didYouMean, nearest } from './text/nearest.ts';
