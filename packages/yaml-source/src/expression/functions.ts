import { isRecord, nearest } from '@beddel/core-executor/internal';
import { toBoolean, toDuration, toInteger, toNumber, toText, toTime } from './conversions.ts';
import { ExpressionError, type Span } from './expression-error.ts';
import { compare } from './operators.ts';
import { MACROS, type NodeOf } from './tree.ts';
import { asInteger, asList, asNumber, asText, finite, keysOf, mismatch } from './values.ts';

/** A method's target is its first argument. */
type Apply = (at: Span, ...args: unknown[]) => unknown;

interface Builtin {
  /** How it may be called. The form and the number of arguments are checked against these. */
  usages: readonly string[];
  /** Absent for `has` and `matches`, which are compiled from their arguments' syntax. */
  apply?: Apply;
}

const BUILTINS: Readonly<Record<string, Builtin>> = {
  has: { usages: ['has(field)'] },
  size: { usages: ['size(value)', 'value.size()'], apply: (at, value) => size(value, at) },

  sum: { usages: ['sum(list)'], apply: (at, list) => sum(asList(list, at), at) },
  min: { usages: ['min(list)', 'min(a, …)'], apply: (at, ...args) => extreme(args, -1, at) },
  max: { usages: ['max(list)', 'max(a, …)'], apply: (at, ...args) => extreme(args, 1, at) },
  abs: { usages: ['abs(number)'], apply: (at, value) => Math.abs(asNumber(value, at)) },
  round: {
    usages: ['round(number)', 'round(number, digits)'],
    apply: (at, value, digits = 0) => finite(round(asNumber(value, at), asInteger(digits, at)), at),
  },

  int: { usages: ['int(value)'], apply: (at, value) => toInteger(value, at) },
  double: { usages: ['double(value)'], apply: (at, value) => toNumber(value, at) },
  string: { usages: ['string(value)'], apply: (at, value) => toText(value, at) },
  bool: { usages: ['bool(value)'], apply: (at, value) => toBoolean(value, at) },
  timestamp: { usages: ['timestamp(text)'], apply: (at, value) => toTime(value, at) },
  duration: { usages: ['duration(text)'], apply: (at, value) => toDuration(value, at) },

  matches: { usages: ['text.matches(pattern)', 'matches(text, pattern)'] },
  contains: onText('contains(part)', (text, part) => text.includes(part)),
  startsWith: onText('startsWith(part)', (text, part) => text.startsWith(part)),
  endsWith: onText('endsWith(part)', (text, part) => text.endsWith(part)),
  indexOf: onText('indexOf(part)', (text, part) => indexIn(text, text.indexOf(part))),
  lastIndexOf: onText('lastIndexOf(part)', (text, part) => indexIn(text, text.lastIndexOf(part))),
  split: onText('split(separator)', (text, separator) => (separator ? text.split(separator) : [...text])),
  trim: onText('trim()', (text) => text.trim()),
  lowerAscii: onText('lowerAscii()', (text) => text.toLowerCase()),
  upperAscii: onText('upperAscii()', (text) => text.toUpperCase()),
  substring: { usages: ['text.substring(start)', 'text.substring(start, end)'], apply: substring },
  join: {
    usages: ['list.join()', 'list.join(separator)'],
    apply: (at, list, separator = '') =>
      asList(list, at)
        .map((item) => asText(item, at))
        .join(asText(separator, at)),
  },
};

/** Names from other languages, and what does their job here. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  len: 'size',
  length: 'size',
  count: 'size',
  includes: 'contains',
  toLowerCase: 'lowerAscii',
  lower: 'lowerAscii',
  toUpperCase: 'upperAscii',
  upper: 'upperAscii',
  toString: 'string',
  number: 'double',
  slice: 'substring',
  some: 'exists',
  every: 'all',
};

/** The function that a call names, once its form and its number of arguments are known to be right. */
export function builtinFor(call: NodeOf<'call'>): Builtin {
  const builtin = Object.hasOwn(BUILTINS, call.name) ? BUILTINS[call.name] : undefined;
  if (builtin === undefined) {
    throw new ExpressionError(`no function is named \`${call.name}\``, call, suggest(call.name));
  }
  if (builtin.usages.some((usage) => fits(usage, call))) return builtin;
  const help = `write ${builtin.usages.map((usage) => `\`${usage}\``).join(' or ')}`;
  throw new ExpressionError(`\`${call.name}\` does not take these arguments`, call, help);
}

function fits(usage: string, { target, args }: NodeOf<'call'>): boolean {
  if (usage.includes('.') !== (target !== undefined)) return false;
  const count = usage.endsWith('()') ? 0 : usage.split(',').length;
  return usage.includes('…') ? args.length >= count : args.length === count;
}

function suggest(name: string): string {
  if (name === 'now') return 'an expression has no clock; take the time from the input or from a module';
  const names = [...Object.keys(BUILTINS), ...MACROS];
  const meant = Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : nearest(name, names);
  if (meant === undefined) return `the functions are ${names.join(', ')}`;
  return `did you mean \`${BUILTINS[meant]?.usages[0] ?? `list.${meant}(item, …)`}\`?`;
}

function onText(usage: string, apply: (text: string, argument: string) => unknown): Builtin {
  return {
    usages: [`text.${usage}`],
    apply: (at, text, argument = '') => apply(asText(text, at), asText(argument, at)),
  };
}

/** Text is measured and cut in code points, so that no character is halved. */
function size(value: unknown, at: Span): number {
  if (Array.isArray(value)) return value.length;
  if (typeof value === 'string') return indexIn(value, value.length);
  if (isRecord(value)) return keysOf(value).length;
  throw mismatch('a list, text or an object', value, at);
}

function indexIn(text: string, units: number): number {
  let points = units;
  for (let index = 0; index < units; index++) if ((text.codePointAt(index) as number) > 0xffff) points--;
  return points;
}

function substring(at: Span, text: unknown, from: unknown, to: unknown): string {
  const points = [...asText(text, at)];
  const start = asInteger(from, at);
  const end = to === undefined ? Number.POSITIVE_INFINITY : asInteger(to, at);
  if (start < 0 || end < start) throw new ExpressionError('`substring` needs 0 <= start <= end', at);
  return points.slice(start, end).join('');
}

function sum(list: readonly unknown[], at: Span): number {
  let total = 0;
  for (const item of list) total += asNumber(item, at);
  return finite(total, at);
}

function extreme(args: readonly unknown[], sign: number, at: Span): unknown {
  const values = args.length === 1 ? asList(args[0], at) : args;
  if (values.length === 0) throw new ExpressionError('an empty list has no least or greatest item', at);
  let best = values[0];
  for (const value of values) if (compare(value, best, at) * sign > 0) best = value;
  return best;
}

/** Halves go away from zero. The point moves in decimal, so 1.005 gives 1.01 although its double is just below. */
function round(value: number, digits: number): number {
  const written = Math.abs(value).toExponential();
  const mark = written.indexOf('e');
  const scaled = Number(`${written.slice(0, mark)}e${Number(written.slice(mark + 1)) + digits}`);
  if (scaled > Number.MAX_SAFE_INTEGER) return value;
  return Math.sign(value) * Number(`${Math.round(scaled)}e${-digits}`);
}
