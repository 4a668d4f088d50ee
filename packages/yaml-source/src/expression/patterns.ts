import { ExpressionError, type Span } from './expression-error.ts';
import { loadRe2 } from './libraries.cjs';

const MAX_LENGTH = 1000;

/** Whether a pattern occurs in a text. RE2 never backtracks, so the time is linear in the text. */
export function compilePattern(pattern: string, at: Span): (text: string) => boolean {
  if (pattern.length > MAX_LENGTH) {
    throw new ExpressionError(`the pattern is longer than ${MAX_LENGTH} characters`, at);
  }
  const { RE2JS, RE2JSException } = loadRe2();
  try {
    const compiled = RE2JS.compile(pattern);
    return (text) => compiled.test(text);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const help = 'patterns are RE2, which has no look-around and no back-references';
    throw new ExpressionError('the pattern is not a valid regular expression', at, help);
  }
}
