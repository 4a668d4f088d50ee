// What Beddel's other packages need besides the public names. It is no part of the API, and changes freely.
export { primitiveOf } from './app/primitive-of.ts';
export { toolModule } from './check/catalog.ts';
export { refuseMisspeltOptions } from './contract/option-names.ts';
export { pagingOf } from './contract/paging.ts';
export { RUN_STATUSES } from './contract/store.ts';
export { oldestApprovals } from './durable/open-approvals.ts';
export { MAX_PAGE } from './durable/pages.ts';
export { hasEnded } from './durable/standing.ts';
export { APPROVAL_PREFIX } from './stream/chunks.ts';
export { failureText } from './stream/ending.ts';
export { findJson } from './text/find-json.ts';
export { backoff, pause } from './timing/pause.ts';
export { isPlaceholder } from './values/placeholder.ts';
