import assert from 'node:assert/strict';
import { compileExpression, ExpressionError } from '@beddel/yaml-source';
import { ModuleError, resolveVariables } from 'beddel';
import * as fc from 'fast-check';
import { parseDuration } from '../../../packages/core-executor/src/text/duration.ts';
import { calculate } from '../../../packages/llm-primitives/src/tools/calculator.ts';
import { findJson } from '../../../packages/workflow-engine/src/text/find-json.ts';
import { repeating, type Target, textOf } from '../target.ts';

export const REFERENCES: readonly string[] = [
  ...'$ $$ $input $stepResult $item $env $run . .a .list .0 [0] [ ] - é ${{ }} {{ \' " .constructor'.split(
    ' ',
  ),
  ' ',
  '\n',
];

export const EXPRESSIONS: readonly string[] = [
  ..."input.a input.list input x 1 0 2.5 1e308 9007199254740993 1u 'a' b\"a\" null true [1,2] {'a':1}".split(
    ' ',
  ),
  ..."( ) [ ] { } , . ? : ! - + * / % == < && || ' \\".split(' '),
  ...'has( size( int( string( sum( round( min( timestamp( duration( .matches( .split( .substring('.split(' '),
  ...['.map(x, ', '.filter(x, ', '.exists(x, ', ' in ', ' '],
];

export const references: Target = {
  inputs: textOf(REFERENCES),
  check(text) {
    // What a value holds is never read as a reference again.
    const input = { a: '$stepResult.secret', list: [[1]] };
    const context = { input, variables: new Map([['secret', 'TOP SECRET']]) };
    try {
      assert.doesNotMatch(JSON.stringify(resolveVariables(text, context)), /TOP SECRET/);
    } catch (error) {
      if (!ModuleError.isInstance(error) || error.code !== 'MISSING_VALUE') throw error;
    }
  },
  growing: {
    ...repeating('$', '$a', '$a-', '$input.a ', '$$input', '${{'),
    'one long path': (n) => `$input${'.a'.repeat(n)}`,
    'one long name': (n) => `$${'a-'.repeat(n)}`,
  },
};

const { expression: wellFormed } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie('expression');
  const atom = fc.constantFrom(...EXPRESSIONS.slice(0, 16));
  const operator = fc.constantFrom(...'+ - * / % == < && || in'.split(' '));
  const opening = fc.constantFrom(...EXPRESSIONS.filter((piece) => /[a-z]\(/.test(piece)));
  return {
    expression: fc.oneof(
      { maxDepth: 4 },
      atom,
      fc.tuple(inner, operator, inner).map((parts) => `(${parts.join(' ')})`),
      fc.tuple(inner, inner).map(([list, index]) => `(${list})[${index}]`),
      fc
        .tuple(inner, opening, inner)
        .map(([of, call, to]) => `${call[0] === '.' ? `(${of})` : ''}${call}${to})`),
    ),
  };
});

export const expressions: Target = {
  inputs: fc.oneof(textOf(EXPRESSIONS, 8), wellFormed),
  check(source) {
    const values = [3, [1, 'a', null], 'text', { a: 1 }, null];
    try {
      const result = compileExpression(source).evaluate((index) => values[index % values.length], undefined);
      assert.equal(JSON.stringify(result), JSON.stringify(JSON.parse(JSON.stringify(result))));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
    }
  },
  growing: repeating('(', '!', '1+', 'a.', ' ', "'", 'not '),
};

export const durations: Target = {
  inputs: textOf(['1', '0', '30', '.', '.5', ' ', 'ms', 's', 'm', 'h', 'd', '-', 'e9', '９'], 6),
  check(text) {
    const milliseconds = parseDuration(text);
    assert(milliseconds === undefined || milliseconds >= 0);
    assert.equal(parseDuration(` ${text}\r\n`), milliseconds);
  },
  growing: repeating('1', '1s', '1 ', '1.', ' '),
};

export const calculator: Target = {
  inputs: textOf('1 0 7 .5 1e308 + - * ** ^ / % ( ) sqrt( round( × , x'.split(' '), 10),
  check(text) {
    try {
      assert(Number.isFinite(calculate(text)));
    } catch (error) {
      if (!ModuleError.isInstance(error) || error.code !== 'INVALID_EXPRESSION') throw error;
    }
  },
  growing: repeating('(', '-', '2^', '1'),
};

export const jsonInProse: Target = {
  inputs: fc
    .array(fc.oneof(textOf(['{', '}', '[', ']', '"', '\\', ':', ',', '1', '```', 'json', ' ']), fc.json()))
    .map((parts) => parts.join(' ')),
  check(text) {
    findJson(text);
    const planted = { text };
    assert.deepEqual(findJson(`Here it is: ${JSON.stringify(planted)} Anything else?`), planted);
  },
  growing: repeating('{', '[', '[1', '{"', '[1,]', '{ ', '[ ', '```{', '"[', '\\', ' '),
};
