const BRAND: symbol = Symbol.for('beddel.ModuleError');

type ErrorClass = { readonly name: string; readonly errorName?: string };

/** The base of every error that Beddel raises. `code` is stable; the message is for people. */
export class ModuleError extends Error {
  /** A name that survives minification. A subclass without one goes by its class name. */
  static readonly errorName: string = 'ModuleError';

  readonly code: string;
  readonly details: Record<string, unknown>;
  /** When it was raised, in ISO 8601. */
  readonly timestamp: string = new Date().toISOString();
  /** Whether the message was written for the caller, and may leave the server. */
  expose = false;
  /** When false, no `onError` hook can turn it into a result, at any depth. */
  recoverable = true;

  constructor(
    code: string,
    message: string,
    details: Record<string, unknown> = {},
    options?: { cause?: unknown },
  ) {
    super(message, options?.cause === undefined ? undefined : { cause: options.cause });
    this.name = nameOf(new.target);
    this.code = code;
    this.details = details;
  }

  /** Like `instanceof`, but also true for an error from another copy of the class. */
  static isInstance<T>(this: ErrorClass & { prototype: T }, error: unknown): error is T {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that was asked.
    return typeof error === 'object' && error !== null && BRAND in error && descendsFrom(error, this);
  }

  static {
    Object.defineProperty(ModuleError.prototype, BRAND, { value: true });
  }
}

function descendsFrom(error: object, wanted: ErrorClass): boolean {
  const name = nameOf(wanted);
  for (let type: ErrorClass | null = error.constructor; type; type = Object.getPrototypeOf(type)) {
    // A minifier gives unrelated classes the same few short names.
    if (type === wanted || (name.length > 3 && nameOf(type) === name)) return true;
  }
  return false;
}

function nameOf(type: ErrorClass): string {
  return (Object.hasOwn(type, 'errorName') && type.errorName) || type.name;
}

/** An error whose message is meant for the model and the client. */
export class PublicError extends ModuleError {
  static override readonly errorName: string = 'PublicError';
  override expose = true;

  constructor(
    message: string,
    options: { code?: string; cause?: unknown; details?: Record<string, unknown> } = {},
  ) {
    super(options.code ?? 'PUBLIC_ERROR', message, options.details, options);
  }
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  return 'message' in error && typeof error.message === 'string' ? error.message : 'An object was thrown';
}
