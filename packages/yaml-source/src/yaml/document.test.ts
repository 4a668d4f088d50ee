import { DiagnosticError, documentOf, parseYaml } from '@beddel/yaml-source';
import * as fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, it } from 'vitest';

const parse = (text) => parseYaml(text, { file: 'a.yaml' });
const marked = ({ excerpt, column, length }: any) => excerpt.slice(column - 1, column - 1 + length);

const TEXT = `base: &base
  version: 1.10
  name: first
steps:
  - <<: *base
    name: "second"
  - *base
empty:
0x10: sixteen
`;

it.each([
  ['LF', TEXT],
  ['a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
])('finds values and keys in a file with %s', (_, text) => {
  const document = parse(text);
  expect(document.locate(['base', 'version'])).toEqual({
    file: 'a.yaml',
    line: 2,
    column: 12,
    length: 4,
    excerpt: '  version: 1.10',
  });
  expect(document.locate(['base'], 'key')).toMatchObject({ line: 1, column: 1, length: 4 });
  expect(marked(document.locate(['16']))).toBe('sixteen');
});

it('follows aliases and merges to where the text stands', () => {
  const document = parse(TEXT);
  expect(document.locate(['steps', 0, 'version']).line).toBe(2);
  expect(marked(document.locate(['steps', 0, 'name']))).toBe('"second"');
  expect(document.locate(['steps', 1, 'name']).line).toBe(3);
});

it('falls back to the nearest ancestor, and to the key of an empty value', () => {
  const document = parse(TEXT);
  expect(document.locate(['steps', 0, 'nope', 3], 'key').line).toBe(5);
  expect(marked(document.locate(['empty']))).toBe('empty');
});

it('gives a scalar as it was typed', () => {
  const document = parse(TEXT);
  expect(document.sourceOf(['steps', 0, 'version'])).toBe('1.10');
  expect(document.sourceOf(['base'])).toBeUndefined();
  expect(document.sourceOf(['base', 'version', 'nope'])).toBeUndefined();
});

it.each([
  ['a: Hi $x there', 1],
  ['a: one\n  two $x', 2],
  ["a: 'it''s '' $x'", 1],
  ['a: "\\t\\"\\u00e9\\U0001F600\\x20\\\n  \\ more\\n $x"', 2],
  ['a: | # note\n  one\n\n    two $x\n', 4],
  ['a: >-\r\n  one\r\n  two\r\n\r\n  $x', 5],
])('finds a range of the value in %j', (text, line) => {
  const document = parse(text);
  const start = (document.value as any).a.indexOf('$x');
  const location = document.locate(['a'], { start, end: start + 2 });
  expect([location.line, marked(location)]).toEqual([line, '$x']);
});

it('finds a word within any string, in whichever style it was written', () => {
  const words = fc.string({ unit: fc.constantFrom(...' \n\t\'"\\:#é😀\u0007', 'word', 'long ') });
  const style = fc.record({ forceQuotes: fc.boolean(), quoteStyle: fc.constantFrom('single', 'double') });
  fc.assert(
    fc.property(words, words, style, (before, after, options) => {
      const document = parse(dump({ a: [`${before}$x${after}`] }, { ...options, lineWidth: 20 }));
      const range = { start: before.length, end: before.length + 2 };
      expect(marked(document.locate(['a', 0], range))).toBe('$x');
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('answers any text with a document or a diagnostic', () => {
  const pieces = [...'a:-[]{},"\'#|>?\n\t ', ': ', '&a ', '*a', '<<', '---\n', '${{', '}}', '!!str '];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }), (text) => {
      let line: number;
      try {
        line = parse(text).locate(['a', 0], { start: 0, end: 1 }).line;
      } catch (error) {
        if (!(error instanceof DiagnosticError)) throw error;
        line = error.diagnostics[0]!.line;
      }
      expect(line).toBeLessThanOrEqual(text.split('\n').length);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it('puts everything in a value built in code at its start', () => {
  const document = documentOf({ a: 1 }, 'inline');
  expect(document.locate(['a'])).toEqual({ file: 'inline', line: 1, column: 1, length: 1 });
  expect(document.sourceOf(['a'])).toBeUndefined();
});

it('tells a key that holds an anchor from one that uses it', () => {
  const document = parse('a: &a 1\nb: { c: [&c {}] }\nd: *a\ne: [*c]\nf: 1');
  expect([...'abdefg'].filter((key) => document.holdsAnchor([key]))).toEqual(['a', 'b']);
});
