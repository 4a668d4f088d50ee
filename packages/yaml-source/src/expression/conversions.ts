import { parseDuration } from '@beddel/core-executor/internal';
import { ExpressionError, type Span } from './expression-error.ts';
import { asText, finite, mismatch } from './values.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A time of day must name its zone, or the result would depend on the server's. */
const INSTANT = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

export function toNumber(value: unknown, at: Span): number {
  if (typeof value === 'number') return finite(value, at);
  if (typeof value !== 'string') throw mismatch('a number or text', value, at);
  if (!DECIMAL.test(value.trim())) throw new ExpressionError('the text is not a number such as 12.5', at);
  return finite(Number(value), at);
}

export function toInteger(value: unknown, at: Span): number {
  const whole = Math.trunc(toNumber(value, at)) + 0;
  if (Number.isSafeInteger(whole)) return whole;
  throw new ExpressionError('the whole number is too large to be exact', at);
}

export function toText(value: unknown, at: Span): string {
  if (typeof value === 'string' || typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return String(finite(value, at));
  throw mismatch('text, a number or a boolean', value, at);
}

export function toBoolean(value: unknown, at: Span): boolean {
  if (typeof value === 'boolean') return value;
  const word = asText(value, at).toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  throw new ExpressionError('the text is neither true nor false', at);
}

/** Milliseconds since 1970, so that times compare and add as plain numbers. */
export function toTime(value: unknown, at: Span): number {
  if (value instanceof Date) return finite(value.getTime(), at);
  const text = asText(value, at);
  const day = INSTANT.exec(text)?.[1];
  // Date.parse rolls 30 February over into March.
  const exists = day !== undefined && new Date(day).getUTCDate() === Number(day.slice(-2));
  const time = exists ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(time)) return time;
  throw new ExpressionError('the text is not a date such as 2030-01-31 or 2030-01-31T09:30:00Z', at);
}

export function toDuration(value: unknown, at: Span): number {
  const milliseconds = parseDuration(asText(value, at));
  if (milliseconds !== undefined) return milliseconds;
  throw new ExpressionError('the text is not a duration such as 30s, 1h30m or 7d', at);
}
