import type { ASTNode, Environment } from '@marcbachmann/cel-js';
import { ExpressionError } from './expression-error.ts';
import { loadCel } from './libraries.cjs';

/** Small enough that no walk of the tree can overflow the stack. */
const MAX_NODES = 1000;
const MAX_LENGTH = 4000;

/** What people bring from other languages, by the text at which the parser stopped. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^\$/, 'inside `${{ }}` a name has no `$`: write `input.name`'],
  [/^=>/, 'a list is walked like this: `list.filter(item, item > 1)`'],
  [/^=/, 'compare with `==` or `!=`'],
  [/^(and\b|&)/i, 'write `&&`'],
  [/^(or\b|\|)/i, 'write `||`'],
  [/^(\?|\.[a-z_])/i, 'for a value that may be missing, write `has(a.b) ? a.b : other`'],
  [/^[`“”‘’]/, 'text stands in straight quotes, and is joined with `+`'],
  [/^\\/, "a backslash is doubled, or the text is raw: r'\\d+'"],
];

let environment: Environment | undefined;

/** CEL's grammar is cel-js's. Its evaluator is not used: that one has 64-bit integers and reads eagerly. */
export function parseCel(source: string): ASTNode {
  const whole = { start: 0, end: source.length };
  if (source.trim() === '') throw new ExpressionError('the expression is empty', whole);
  if (source.length > MAX_LENGTH) {
    throw new ExpressionError(
      `the expression is longer than ${MAX_LENGTH} characters`,
      whole,
      'move it to a module',
    );
  }
  environment ??= new (loadCel().Environment)({ limits: { maxAstNodes: MAX_NODES } });
  try {
    return environment.parse(source).ast;
  } catch (error) {
    if (!(error instanceof loadCel().ParseError)) throw error;
    if (error.code === 'limit_exceeded') {
      throw new ExpressionError('the expression has too many parts or levels', whole, 'move it to a module');
    }
    const { start, end } = error.range ?? whole;
    if (start >= source.length) {
      const last = source.trimEnd().length;
      throw new ExpressionError('the expression ends too early', { start: last - 1, end: last });
    }
    const message = /^(un)?expected_/.test(error.code)
      ? `\`${source.slice(start, end)}\` is not expected here`
      : error.summary.charAt(0).toLowerCase() + error.summary.slice(1);
    const help = /\bnot\s+$/.test(source.slice(0, start))
      ? 'write `!`'
      : HABITS.find(([habit]) => habit.test(source.slice(start)))?.[1];
    throw new ExpressionError(message, { start, end }, help);
  }
}
