import { fieldsOf, isFields, jsonOf } from '@beddel/core-executor/internal';
import { readKey } from '../path.ts';
import { ExpressionError, type Span } from './expression-error.ts';

const MAX_DEPTH = 256;

/** Names a value's type for a message, which must not quote the value. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'null';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function mismatch(wanted: string, value: unknown, at: Span): ExpressionError {
  return new ExpressionError(`expected ${wanted}, but got ${kindOf(value)}`, at);
}

export function asBoolean(value: unknown, at: Span): boolean {
  if (typeof value === 'boolean') return value;
  throw mismatch('true or false', value, at);
}

export function asNumber(value: unknown, at: Span): number {
  if (typeof value === 'number') return finite(value, at);
  throw mismatch('a number', value, at);
}

export function asInteger(value: unknown, at: Span): number {
  if (Number.isInteger(value)) return value as number;
  if (typeof value === 'number') throw new ExpressionError('expected a whole number, but got a fraction', at);
  throw mismatch('a whole number', value, at);
}

export function asText(value: unknown, at: Span): string {
  if (typeof value === 'string') return value;
  throw mismatch('text', value, at);
}

export function asList(value: unknown, at: Span): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw mismatch('a list', value, at);
}

/** JSON has no NaN, infinity or negative zero. */
export function finite(value: number, at: Span): number {
  if (Number.isFinite(value)) return value + 0;
  throw new ExpressionError('this does not give a finite number', at);
}

/** The keys that JSON would keep. */
export function keysOf(object: object): string[] {
  const fields = fieldsOf(object);
  return Object.keys(fields).filter((key) => readKey(fields, key) !== undefined);
}

/** Lists and objects are equal by content. Values of different types are unequal, which is no error. */
export function equal(one: unknown, other: unknown, at: Span, depth: number = 0): boolean {
  const left = jsonOf(one);
  const right = jsonOf(other);
  if ((left ?? null) === (right ?? null)) return true;
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) return false;
  if (depth > MAX_DEPTH) throw new ExpressionError('these values are nested too deeply to compare', at);
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, i) => equal(item, right[i], at, depth + 1));
  }
  if (left instanceof Date && right instanceof Date) return left.getTime() === right.getTime();
  // A Map or a Set has no keys to tell it from an empty object.
  if (!isFields(left) || !isFields(right)) return false;
  const keys = keysOf(left);
  if (keys.length !== keysOf(right).length) return false;
  return keys.every((key) => {
    const field = readKey(right, key);
    return field !== undefined && equal(readKey(left, key), field, at, depth + 1);
  });
}
