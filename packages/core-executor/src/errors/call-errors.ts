import { ModuleError, messageOf } from './module-error.ts';

export interface ValidationIssue {
  /** A JSON Pointer into the value; empty for the value itself. */
  path: string;
  message: string;
}

/** The rule that settled a call. An undefined `index` stands for the ACL's default. */
export interface DecidingRule {
  index: number | undefined;
  description?: string;
}

/** An argument, option or limit that cannot be used. */
export class InvalidInputError extends ModuleError {
  static override readonly errorName: string = 'InvalidInputError';

  constructor(message = 'Invalid input', details?: Record<string, unknown>) {
    super('GENERAL_INVALID_INPUT', message, details);
  }
}

export class ModuleNotFoundError extends ModuleError {
  static override readonly errorName: string = 'ModuleNotFoundError';

  constructor(moduleId: string) {
    super('MODULE_NOT_FOUND', `No module is registered as \`${moduleId}\``, { moduleId });
  }
}

export class SchemaValidationError extends ModuleError {
  static override readonly errorName: string = 'SchemaValidationError';
  declare readonly details: { moduleId: string; phase: 'input' | 'output'; errors: ValidationIssue[] };

  constructor(moduleId: string, phase: 'input' | 'output', errors: ValidationIssue[]) {
    const issues = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
    super('SCHEMA_VALIDATION_ERROR', `Invalid ${phase} of \`${moduleId}\`: ${issues}`, {
      moduleId,
      phase,
      errors,
    });
  }
}

export class ACLDeniedError extends ModuleError {
  static override readonly errorName: string = 'ACLDeniedError';
  declare readonly details: { callerId: string | null; targetId: string; rule: DecidingRule };
  override recoverable = false;

  constructor(callerId: string | null, targetId: string, rule: DecidingRule = { index: undefined }) {
    const why = rule.index === undefined ? 'no rule allows it' : `the rule at index ${rule.index} denies it`;
    const message = `\`${callerId ?? '@external'}\` may not call \`${targetId}\`: ${why}`;
    super('ACL_DENIED', message, { callerId, targetId, rule });
  }
}

export class ApprovalRequiredError extends ModuleError {
  static override readonly errorName: string = 'ApprovalRequiredError';
  override recoverable = false;

  constructor(moduleId: string) {
    super('APPROVAL_REQUIRED', `\`${moduleId}\` needs approval, and this call has nobody to ask`, {
      moduleId,
    });
  }
}

export class ApprovalDeniedError extends ModuleError {
  static override readonly errorName: string = 'ApprovalDeniedError';
  override recoverable = false;

  constructor(message: string, details?: Record<string, unknown>) {
    super('APPROVAL_DENIED', message, details);
  }
}

export class ModuleTimeoutError extends ModuleError {
  static override readonly errorName: string = 'ModuleTimeoutError';

  constructor(moduleId: string, timeoutMs: number) {
    super('MODULE_TIMEOUT', `\`${moduleId}\` timed out after ${timeoutMs} ms`, { moduleId, timeoutMs });
  }
}

export class CancelledError extends ModuleError {
  static override readonly errorName: string = 'CancelledError';
  override recoverable = false;

  constructor(cause?: unknown) {
    super('CANCELLED', 'The call was cancelled', {}, { cause });
  }
}

export class CallDepthExceededError extends ModuleError {
  static override readonly errorName: string = 'CallDepthExceededError';

  constructor(depth: number, maxDepth: number, callChain: readonly string[]) {
    const message = `Calls are nested ${depth} deep, and executor.max_call_depth is ${maxDepth}`;
    super('CALL_DEPTH_EXCEEDED', message, { depth, maxDepth, callChain });
  }
}

export class CircularCallError extends ModuleError {
  static override readonly errorName: string = 'CircularCallError';

  constructor(moduleId: string, callChain: readonly string[]) {
    super('CIRCULAR_CALL', `Calls go round in a circle: ${callChain.join(' → ')}`, { moduleId, callChain });
  }
}

export class CallFrequencyExceededError extends ModuleError {
  static override readonly errorName: string = 'CallFrequencyExceededError';

  constructor(moduleId: string, count: number, maxRepeat: number, callChain: readonly string[]) {
    const message = `\`${moduleId}\` stands ${count} times in one call chain, and executor.max_module_repeat is ${maxRepeat}`;
    super('CALL_FREQUENCY_EXCEEDED', message, { moduleId, count, maxRepeat, callChain });
  }
}

/** A `before` hook threw something other than a `ModuleError`, and no `onError` hook recovered. */
export class MiddlewareChainError extends ModuleError {
  static override readonly errorName: string = 'MiddlewareChainError';
  readonly #executed: readonly object[];

  constructor(original: unknown, executedMiddlewares: readonly object[]) {
    super('MIDDLEWARE_CHAIN_ERROR', `A before hook failed: ${messageOf(original)}`, {}, { cause: original });
    this.#executed = executedMiddlewares;
  }

  /** What the hook threw. */
  get original(): unknown {
    return this.cause;
  }

  /** The middlewares that the call had reached, the failing one last. Kept out of logs, since they hold state. */
  get executedMiddlewares(): readonly object[] {
    return #executed in this ? this.#executed : [];
  }
}
