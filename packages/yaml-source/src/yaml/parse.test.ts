import { DiagnosticError, parseYaml } from '@beddel/yaml-source';
import { describe, expect, it } from 'vitest';

const read = (text, limits?) => parseYaml(text, { file: 'a.yaml', limits }).value as any;

function refusal(text, limits?) {
  try {
    read(text, limits);
  } catch (error) {
    expect(error).toBeInstanceOf(DiagnosticError);
    expect(error.code).toBe('YAML_INVALID');
    return error.diagnostics[0];
  }
  throw new Error('the text was accepted');
}

describe('values', () => {
  it('keeps JSON types, and leaves dates and YAML 1.1 words as text', () => {
    expect(read('{ a: false, b: 0.2, c: null, d: no, e: 2030-01-31 }')).toEqual({
      a: false,
      b: 0.2,
      c: null,
      d: 'no',
      e: '2030-01-31',
    });
  });

  const clean = 'a:\n  x: 1\nb:\n  x: 1\ntext: |\n  one\n  two\n';
  it.each([
    ['a BOM', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['document markers', `%YAML 1.2\n---\n${clean}...\n`],
    ['stray markers', `---\n# title\n---\n${clean}---\n`],
    ['an alias', 'a: &a { x: 1 }\nb: *a\ntext: "one\\ntwo\\n"'],
    ['a merge key', 'a: &a { x: 1 }\nb: { <<: *a }\ntext: "one\\ntwo\\n"'],
  ])('reads a file with %s as the clean one', (_, text) => {
    expect(read(text)).toEqual({ a: { x: 1 }, b: { x: 1 }, text: 'one\ntwo\n' });
  });

  it('keeps a no-break space that is part of a text', () => {
    expect(read('a: Prix:\u00a05\nb: |\n  Prix:\u00a05')).toEqual({ a: 'Prix:\u00a05', b: 'Prix:\u00a05\n' });
  });

  it('makes __proto__ an own key, also through a merge', () => {
    for (const object of Object.values(read('a: &a { __proto__: { admin: true } }\nb: { <<: *a }'))) {
      expect(Object.keys(object)).toEqual(['__proto__']);
      expect(Object.getPrototypeOf(object)).toBe(Object.prototype);
    }
    expect(({} as any).admin).toBeUndefined();
  });

  it('leaves expressions that YAML reads whole, and unclosed ones, alone', () => {
    const text = 'a: ${{ x > 1 }} and ${{ y }} # note\nb: "${{ x ? 1 : 2 }}"\nc: ${{ open\nd: ${{ z\n  }}';
    expect(read(text)).toEqual({
      a: '${{ x > 1 }} and ${{ y }}',
      b: '${{ x ? 1 : 2 }}',
      c: '${{ open',
      d: '${{ z }}',
    });
  });
});

describe('limits', () => {
  it('refuses aliases that double, at the line that passes the limit', () => {
    const lines = Array.from({ length: 20 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`);
    expect(refusal(['a0: &a0 x', ...lines].join('\n'))).toMatchObject({ code: 'yaml-too-large', line: 16 });
  });

  it('counts an alias as all that it stands for', () => {
    expect(read('[&a [1, 2], *a]', { yamlNodes: 7 })).toHaveLength(2);
    expect(refusal('[&a [1, 2], *a]', { yamlNodes: 6 }).code).toBe('yaml-too-large');
  });

  it('allows exactly the depth limit, in either style', () => {
    const flow = (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`;
    const block = (depth) => `${Array.from({ length: depth }, (_, i) => `${' '.repeat(i)}a:`).join('\n')} 1`;
    for (const nest of [flow, block]) {
      expect(read(nest(64))).toBeTypeOf('object');
      expect(refusal(nest(65)).code).toBe('yaml-too-deep');
    }
    expect(refusal(`a: 1\nb: ${'['.repeat(5000)}`)).toMatchObject({ code: 'yaml-too-deep', line: 2 });
  });

  it('measures depth through aliases', () => {
    expect(refusal('a: &a [[1]]\nb: [*a]', { depth: 3 })).toMatchObject({ code: 'yaml-too-deep', line: 2 });
  });

  it('measures size in bytes', () => {
    expect(read('ééé', { yamlBytes: 6 })).toBe('ééé');
    expect(refusal('ééé', { yamlBytes: 5 }).code).toBe('yaml-too-large');
    expect(refusal('x'.repeat(2 ** 20 + 1)).code).toBe('yaml-too-large');
  });
});

describe('mistakes', () => {
  it.each([
    ['a: 1\nb: &b [*b]', 'alias-cycle', 2, /cannot hold itself/],
    ['a: 1\nb: 2\na: 3', 'duplicate-key', 3, /`a` is given twice/],
    ['a: 1\n"a": 3', 'duplicate-key', 2, /`a` is given twice/],
    ['a:\n\tb: 1', 'yaml-indent', 2, /tab.*spaces/],
    ['a:\n\u00a0\u00a0b: 1', 'yaml-indent', 2, /no-break space/],
    [Buffer.from('\ufeffa: 1', 'utf16le').toString(), 'yaml-encoding', 1, /UTF-16.*save the file as UTF-8/],
    [Buffer.from('a: 1\nb: café', 'latin1').toString(), 'yaml-encoding', 2, /save the file as UTF-8/],
    ['a:\u00a01\nb: 2', 'yaml-indent', 1, /no-break space/],
    ['a: 1\nb:\u00a02\nc: 3', 'yaml-indent', 2, /no-break space/],
    ['a:\n  - b:\u00a02', 'yaml-indent', 2, /no-break space/],
    ['```yaml\na: 1\n```', 'yaml-syntax', 1, /Markdown code fence/],
    ['a: 1\n---\nb: 2', 'several-documents', 3, /remove the `---`/],
    ['', 'empty-file', 1, /empty/],
    ['# later\n---\n', 'empty-file', 1, /only comments/],
    ['a: { b: ${{ x }} }', 'unquoted-expression', 1, /inside `\{ \}`.*double quotes/],
    ['a: [${{ x }}]', 'unquoted-expression', 1, /`\[ \]`/],
    ['a: 1\nb: ${{ x ? 1 : 2 }}', 'unquoted-expression', 2, /holds `: `/],
    ['- ${{ x ? 1 : 2 }}', 'unquoted-expression', 1, /holds `: `/],
    ['a:\n  ${{ x ? 1 : 2 }}', 'unquoted-expression', 2, /holds `: `/],
    ["a: ${{ y }} ${{ x == 'no #1' }}", 'unquoted-expression', 1, /holds ` #`/],
    ['a: "${{ x == "b" }}"', 'unquoted-expression', 1, /single quotes inside/],
    ['system: Note: be brief', 'yaml-syntax', 1, /holds `: ` needs quotes/],
    ['callers: [@external]', 'yaml-syntax', 1, /begins with @ needs quotes/],
    ['targets: [*]', 'yaml-syntax', 1, /begins with `\*` needs quotes/],
    ['targets: [*.read]', 'unknown-alias', 1, /begins with `\*` needs quotes/],
    ['target: "C:\\work\\fn.js:f"', 'yaml-syntax', 1, /single quotes/],
    ['a: !!js/function f', 'yaml-syntax', 1, /begins with `!`/],
  ])('names the cause and the fix for %j', (text, code, line, words) => {
    const diagnostic = refusal(text);
    expect(diagnostic).toMatchObject({ severity: 'error', file: 'a.yaml', code, line });
    expect(`${diagnostic.message} ${diagnostic.help}`).toMatch(words);
  });
});
