import { ModuleError } from '../errors/module-error.ts';
import type { Secrets } from './secrets.ts';
import { snapshot } from './snapshot.ts';
import { eachPart, isError, keysOf, read } from './texts.ts';

/** How many errors within one error (causes, mostly) keep their class. The rest become plain data. */
const MAX_COPIES = 32;
/** What programs tell errors apart by. These come from code, never from input. */
const IDENTIFYING: ReadonlySet<string> = new Set(['name', 'code', 'timestamp']);
/** Programs read these in `details`, so they stay even if someone's password is `errors`. */
const DETAIL_KEYS: ReadonlySet<string> = new Set(['moduleId', 'phase', 'errors', 'path', 'message', 'rule']);

/** Gives `thrown` itself unless it holds a secret anywhere; then an error of the same class without it. */
export function blankError(thrown: unknown, secrets: Secrets | undefined): unknown {
  if (secrets === undefined) return thrown;
  let copies = 0;

  const blank = (value: unknown): unknown => {
    if (!holdsSecret(value, secrets)) return value;
    return isError(value) && copies++ < MAX_COPIES
      ? copyError(value, blank)
      : snapshot(value, secrets, DETAIL_KEYS);
  };
  return blank(thrown);
}

function copyError(error: Error, blank: (value: unknown) => unknown): Error {
  const copy: Error = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(error));
  const isOurs = ModuleError.isInstance(error);
  // A DOMException's `code` is a getter that works on the original alone.
  for (const key of new Set([...keysOf(error), ...('code' in error ? ['code'] : [])])) {
    const field = read(error, key);
    Object.defineProperty(copy, key, {
      value: isOurs && IDENTIFYING.has(key) ? field : blank(field),
      enumerable: Object.prototype.propertyIsEnumerable.call(error, key),
      writable: true,
      configurable: true,
    });
  }
  return copy;
}

function holdsSecret(value: unknown, secrets: Secrets): boolean {
  const isSecret = (part: unknown): boolean => {
    const isText = typeof part === 'string' || typeof part === 'number' || typeof part === 'bigint';
    if (!isText && !(part instanceof URL)) return false;
    return secrets.blank(String(part)) !== String(part);
  };
  let found = isSecret(value);
  eachPart(value, (part, key) => {
    found ||= isSecret(part) || (typeof key === 'string' && isSecret(key));
  });
  return found;
}
