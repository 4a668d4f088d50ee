import { PublicError } from '@beddel/core-executor';

/** Also bounds the depth of the parser's recursion. */
const MAX_LENGTH = 1000;
const TOKEN = /(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|[a-z_]\w*|\*\*|\S/giu;
const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['**', '^'],
  ['×', '*'],
  ['÷', '/'],
  ['−', '-'],
]);
const FUNCTIONS: ReadonlyMap<string, (value: number) => number> = new Map([
  ['sqrt', Math.sqrt],
  ['abs', Math.abs],
  ['round', (value) => Math.sign(value) * Math.round(Math.abs(value))],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
]);

/** Arithmetic as it is written on paper: a power binds tighter than a sign, and groups from the right. */
export function calculate(expression: string): number {
  if (expression.length > MAX_LENGTH)
    throw refusal(`The expression is longer than ${MAX_LENGTH} characters.`);
  const tokens = (expression.match(TOKEN) ?? []).map((token) => SPELLINGS.get(token) ?? token);
  let position = 0;

  function take(token: string): boolean {
    if (tokens[position] !== token) return false;
    position++;
    return true;
  }

  function unexpected(): PublicError {
    const token = tokens[position];
    return refusal(
      token === undefined ? 'The expression ends too soon.' : `\`${token}\` is not expected here.`,
    );
  }

  function sum(): number {
    for (let value = product(); ; ) {
      if (take('+')) value = finite(value + product());
      else if (take('-')) value = finite(value - product());
      else return value;
    }
  }

  function product(): number {
    for (let value = signed(); ; ) {
      if (take('*')) value = finite(value * signed());
      else if (take('/')) value = finite(value / divisor());
      else if (take('%')) value %= divisor();
      else return value;
    }
  }

  function divisor(): number {
    const value = signed();
    if (value === 0) throw refusal('The expression divides by zero.');
    return value;
  }

  function signed(): number {
    if (take('-')) return -signed();
    if (take('+')) return signed();
    const base = operand();
    return take('^') ? finite(base ** signed()) : base;
  }

  function operand(): number {
    const token = tokens[position] ?? '';
    const apply = FUNCTIONS.get(token);
    if (!apply && !/^\.?\d/.test(token)) return group();
    position++;
    return finite(apply ? apply(group()) : Number(token));
  }

  function group(): number {
    if (!take('(')) throw unexpected();
    const value = sum();
    if (!take(')')) throw unexpected();
    return value;
  }

  const result = sum();
  if (position < tokens.length) throw unexpected();
  return result === 0 ? 0 : result;
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw refusal('The expression has no finite value.');
  return value;
}

function refusal(message: string): PublicError {
  return new PublicError(message, { code: 'INVALID_EXPRESSION' });
}
