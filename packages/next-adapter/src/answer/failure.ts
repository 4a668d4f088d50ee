import { ModuleError, PublicError } from '@beddel/core-executor';
import type { Failure } from '@beddel/workflow-engine';
import { METHODS } from '../methods.ts';

const STATUS_BY_CODE: ReadonlyMap<string, number> = new Map([
  ['INVALID_INPUT', 400],
  ['UNAUTHENTICATED', 401],
  ['ORIGIN_NOT_ALLOWED', 403],
  ['ACL_DENIED', 403],
  ['APPROVAL_REQUIRED', 403],
  ['APPROVAL_DENIED', 403],
  ['AGENT_NOT_FOUND', 404],
  ['METHOD_NOT_ALLOWED', 405],
  ['BODY_TOO_LARGE', 413],
  ['TOO_MANY_ITEMS', 413],
  ['UNSUPPORTED_MEDIA_TYPE', 415],
  ['ASSERTION_FAILED', 422],
  ['MODEL_RATE_LIMITED', 429],
  ['CANCELLED', 499],
  ['MODEL_NOT_CONFIGURED', 500],
  ['MODEL_FAILED', 502],
  ['MODEL_BLOCKED', 502],
  ['MODEL_OUTPUT_INVALID', 502],
  ['TOO_MANY_RUNS', 503],
  ['MODULE_TIMEOUT', 504],
]);

/** The body holds `failure` alone. Of the error itself, only its kind and its wait are read. */
export function failureResponse(error: unknown, failure: Failure): Response {
  // An app's own `PublicError` is a refusal that it meant. Any other code is the server's fault.
  const status = STATUS_BY_CODE.get(failure.code) ?? (PublicError.isInstance(error) ? 422 : 500);
  const headers = new Headers({ 'cache-control': 'no-store' });
  if (status === 405) headers.set('allow', METHODS);
  if (status === 429 || status === 503) headers.set('retry-after', String(secondsToWait(error)));
  return Response.json({ error: failure }, { status, headers });
}

function secondsToWait(error: unknown): number {
  const ms = ModuleError.isInstance(error) ? error.details.retryAfter : undefined;
  return typeof ms === 'number' && Number.isFinite(ms) ? Math.max(1, Math.ceil(ms / 1000)) : 1;
}
