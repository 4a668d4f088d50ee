import { isThenable } from '../awaitable.ts';
import { MiddlewareChainError } from '../errors/call-errors.ts';
import { ModuleError } from '../errors/module-error.ts';
import type { Call } from './call.ts';
import type { Middleware } from './middleware.ts';
import { checkOutput } from './values.ts';

/** The `onError` hooks of the middlewares that the call has reached, innermost first. */
export function errorHooksOf(call: Call): Middleware[] {
  return call.host.middlewares
    .filter((middleware, index) => index < call.entered && middleware.onError)
    .reverse();
}

/** Denials, approvals and cancellation are decisions, and a hook may not overrule them. */
export function isRecoverable(call: Call, error: unknown): boolean {
  return call.stage !== 'approval' && !(ModuleError.isInstance(error) && !error.recoverable);
}

/** What the caller gets when no hook recovers. A `ModuleError` is deliberate, and keeps its code. */
export function failureOf(call: Call, error: unknown): unknown {
  if (call.stage !== 'before' || ModuleError.isInstance(error) || call.abortReason() === error) return error;
  return new MiddlewareChainError(error, call.host.middlewares.slice(0, call.entered));
}

/** Shows the error to each hook until one gives the call an output. Resolves to whether one did. */
export async function runErrorHooks(
  call: Call,
  hooks: readonly Middleware[],
  error: unknown,
  recoverable: boolean,
): Promise<boolean> {
  for (const middleware of hooks) {
    let output: unknown;
    try {
      output = middleware.onError?.(
        call.moduleId,
        call.input as Record<string, unknown>,
        error,
        call.context,
      );
      if (isThenable(output)) output = await output;
    } catch (hookError) {
      call.logError(`An onError hook failed for \`${call.moduleId}\``, hookError);
      continue;
    }
    if (!recoverable || output === undefined || output === null) continue;
    await checkOutput(call, output);
    return true;
  }
  return false;
}
