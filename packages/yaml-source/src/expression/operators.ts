import { isRecord, jsonOf } from '@beddel/core-executor/internal';
import { readKey } from '../path.ts';
import { ExpressionError, type Span } from './expression-error.ts';
import type { Run } from './scope.ts';
import { asNumber, equal, finite, kindOf, mismatch } from './values.ts';

/** Searching a list this short costs less than making a set of it. */
const LONGEST_SCANNED = 16;

export type Binary = (a: Run, b: Run, at: Span) => Run;

/** The operators that need both of their operands. Each makes a closure of its own, into which V8 inlines its work. */
export const BINARY: Readonly<Record<string, Binary>> = {
  '==': (a, b, at) => (frame) => equal(a(frame), b(frame), at),
  '!=': (a, b, at) => (frame) => !equal(a(frame), b(frame), at),
  '<': (a, b, at) => (frame) => compare(a(frame), b(frame), at) < 0,
  '<=': (a, b, at) => (frame) => compare(a(frame), b(frame), at) <= 0,
  '>': (a, b, at) => (frame) => compare(a(frame), b(frame), at) > 0,
  '>=': (a, b, at) => (frame) => compare(a(frame), b(frame), at) >= 0,
  '+': (a, b, at) => (frame) => add(a(frame), b(frame), at),
  '-': (a, b, at) => (frame) => subtract(a(frame), b(frame), at),
  '*': (a, b, at) => (frame) => multiply(a(frame), b(frame), at),
  '/': (a, b, at) => (frame) => divide(a(frame), b(frame), at),
  '%': (a, b, at) => (frame) => remainder(a(frame), b(frame), at),
};

/** Orders two numbers or two texts. Anything else is an error, so that no condition is false by accident. */
export function compare(left: unknown, right: unknown, at: Span): number {
  if (typeof left === 'number' && typeof right === 'number') return finite(left, at) - finite(right, at);
  if (typeof left === 'string' && typeof right === 'string') return left < right ? -1 : Number(left > right);
  const help = mixesTextAndNumber(left, right) ? '`double(text)` gives a number' : undefined;
  throw new ExpressionError(`cannot compare ${kindOf(left)} with ${kindOf(right)}`, at, help);
}

/** The test that `in` makes. A list's texts, numbers and booleans are found at once, however often it is asked. */
export function membership(collection: unknown, at: Span): (item: unknown) => boolean {
  if (isRecord(collection)) {
    return (key) =>
      (typeof key === 'string' || typeof key === 'number') && readKey(collection, key) !== undefined;
  }
  if (!Array.isArray(collection)) {
    const help = typeof collection === 'string' ? 'for text, write `text.contains(part)`' : undefined;
    throw new ExpressionError(`\`in\` needs a list or an object, but got ${kindOf(collection)}`, at, help);
  }
  const items = collection.map(jsonOf);
  const index = items.length > LONGEST_SCANNED ? new Set(items) : undefined;
  return (item) =>
    (index?.has(item) ?? items.includes(item)) ||
    (typeof item === 'object' && collection.some((other) => equal(item, other, at)));
}

export function asKey(value: unknown, at: Span): string | number {
  if (typeof value === 'string' || typeof value === 'number') return value;
  throw mismatch('text or a number as the key', value, at);
}

function add(left: unknown, right: unknown, at: Span): unknown {
  if (typeof left === 'number' && typeof right === 'number') return finite(left + right, at);
  if (typeof left === 'string' && typeof right === 'string') return left + right;
  if (Array.isArray(left) && Array.isArray(right)) return left.concat(right);
  const help = mixesTextAndNumber(left, right)
    ? 'convert one with `string(number)` or `double(text)`'
    : undefined;
  throw new ExpressionError(`cannot add ${kindOf(left)} and ${kindOf(right)}`, at, help);
}

function subtract(left: unknown, right: unknown, at: Span): number {
  return finite(asNumber(left, at) - asNumber(right, at), at);
}

function multiply(left: unknown, right: unknown, at: Span): number {
  return finite(asNumber(left, at) * asNumber(right, at), at);
}

function divide(left: unknown, right: unknown, at: Span): number {
  return finite(asNumber(left, at) / divisor(right, at), at);
}

function remainder(left: unknown, right: unknown, at: Span): number {
  return finite(asNumber(left, at) % divisor(right, at), at);
}

function divisor(value: unknown, at: Span): number {
  if (value === 0) throw new ExpressionError('division by zero', at);
  return asNumber(value, at);
}

function mixesTextAndNumber(left: unknown, right: unknown): boolean {
  const types = [typeof left, typeof right];
  return types.includes('string') && types.includes('number');
}
