import { ModuleError, PublicError } from '@beddel/core-executor';
import type { Failure } from '@beddel/workflow-engine';

const STATUS_BY_CODE: ReadonlyMap<string, number> = new Map([
  ['INVALID_INPUT', 400],
  ['UNAUTHENTICATED', 401],
  ['BUDGET_EXCEEDED', 402],
  ['ORIGIN_NOT_ALLOWED', 403],
  ['ACL_DENIED', 403],
  ['APPROVAL_REQUIRED', 403],
  ['APPROVAL_DENIED', 403],
  ['APPROVAL_FORBIDDEN', 403],
  ['ROUTE_NOT_FOUND', 404],
  ['AGENT_NOT_FOUND', 404],
  ['RUN_NOT_FOUND', 404],
  ['APPROVAL_NOT_FOUND', 404],
  ['THREAD_NOT_FOUND', 404],
  ['SEALED_NOT_FOUND', 404],
  ['METHOD_NOT_ALLOWED', 405],
  ['THREAD_BUSY', 409],
  ['APPROVAL_CLOSED', 409],
  ['RUN_CONFLICT', 409],
  ['BODY_TOO_LARGE', 413],
  ['TOO_MANY_ITEMS', 413],
  ['UNSUPPORTED_MEDIA_TYPE', 415],
  ['ASSERTION_FAILED', 422],
  ['SEALED_UNKNOWN', 422],
  ['RATE_LIMITED', 429],
  ['MODEL_RATE_LIMITED', 429],
  ['CANCELLED', 499],
  ['MODEL_NOT_CONFIGURED', 500],
  ['STORE_REQUIRED', 500],
  ['MODEL_FAILED', 502],
  ['MODEL_BLOCKED', 502],
  ['MODEL_OUTPUT_INVALID', 502],
  ['MCP_UNAVAILABLE', 502],
  ['MCP_FAILED', 502],
  ['MCP_TOOL_FAILED', 502],
  ['TOO_MANY_RUNS', 503],
  ['STORE_FAILED', 503],
  ['CLOSED', 503],
  ['RUN_INTERRUPTED', 503],
  ['MODULE_TIMEOUT', 504],
]);

/** The body holds `failure` alone. Of the error itself, only its kind and what a header needs are read. */
export function failureResponse(error: unknown, failure: Failure): Response {
  // An app's own `PublicError` is a refusal that it meant. Any other code is the server's fault.
  const status = STATUS_BY_CODE.get(failure.code) ?? (PublicError.isInstance(error) ? 422 : 500);
  const { allow, retryAfter }: Record<string, unknown> = ModuleError.isInstance(error) ? error.details : {};
  const headers = new Headers({ 'cache-control': 'no-store' });
  if (status === 405 && typeof allow === 'string') headers.set('allow', allow);
  if (status === 429 || status === 503) headers.set('retry-after', String(secondsOf(retryAfter)));
  return Response.json({ error: failure }, { status, headers });
}

function secondsOf(ms: unknown): number {
  return typeof ms === 'number' && Number.isFinite(ms) ? Math.max(1, Math.ceil(ms / 1000)) : 1;
}
