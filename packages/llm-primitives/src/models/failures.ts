import { ModuleError, PublicError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';

type ModelErrorCode =
  'MODEL_RATE_LIMITED' | 'MODEL_FAILED' | 'MODEL_BLOCKED' | 'MODEL_OUTPUT_INVALID' | 'MODEL_NOT_CONFIGURED';

/** The message may reach a client, so it never holds the provider's words. Those stay in `cause`. */
export function modelError(
  code: ModelErrorCode,
  message: string,
  cause?: unknown,
  details?: Record<string, unknown>,
): PublicError {
  return new PublicError(message, { code, cause, details });
}

export function missingKey(variable: string | undefined, cause?: unknown): PublicError {
  const fix = variable
    ? `Set the environment variable ${variable}.`
    : 'Give the provider its key and settings.';
  return modelError('MODEL_NOT_CONFIGURED', `The model's provider is not set up. ${fix}`, cause);
}

/**
 * Puts what a provider threw or streamed into our own words, with `details.retryable` and
 * `details.retryAfter`. It goes by fields: each provider has its own copy of the SDK's error classes,
 * and an error within a stream is often a plain object.
 */
export function providerFailure(error: unknown): ModuleError {
  if (ModuleError.isInstance(error)) return error;
  const fields = isRecord(error) ? error : {};
  if (fields.name === 'AI_LoadAPIKeyError' || fields.name === 'AI_LoadSettingError') {
    return missingKey(/(\w{1,100}) environment variable/.exec(String(fields.message))?.[1], error);
  }
  if (fields.name === 'AI_UnsupportedFunctionalityError') {
    return modelError('MODEL_FAILED', 'The model does not support a file or setting in this request.', error);
  }

  const status = [fields.statusCode, fields.code].find(isErrorStatus);
  const retryAfter = waitAskedFor(fields);
  const retryable = fields.isRetryable === true || status === 429 || (status !== undefined && status >= 500);
  const details = retryAfter === undefined ? { retryable } : { retryable, retryAfter };
  if (status === 429) {
    return modelError(
      'MODEL_RATE_LIMITED',
      "The model's rate limit was reached. Try again later.",
      error,
      details,
    );
  }
  const message = status
    ? `The model's provider ${status < 500 ? 'refused the request' : 'failed'} (HTTP ${status}).`
    : 'The model gave no complete answer.';
  return modelError('MODEL_FAILED', message, error, details);
}

function isErrorStatus(value: unknown): value is number {
  return typeof value === 'number' && value >= 400 && value < 600;
}

/** In milliseconds, from the response's headers or the `RetryInfo` in Google's error. */
function waitAskedFor({ responseHeaders, data }: Record<string, unknown>): number | undefined {
  const headers = isRecord(responseHeaders) ? responseHeaders : {};
  const body = isRecord(data) && isRecord(data.error) ? data.error : data;
  const details: unknown[] = isRecord(body) && Array.isArray(body.details) ? body.details : [];
  const retryInfo = details.filter(isRecord).find((detail) => 'retryDelay' in detail);
  const retryAfter = String(headers['retry-after']);

  const wait = [
    Number.parseFloat(String(headers['retry-after-ms'])),
    /^\d[\d.]*$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now(),
    Number.parseFloat(String(retryInfo?.retryDelay)) * 1000,
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.round(wait));
}
