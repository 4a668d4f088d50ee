import assert from 'node:assert/strict';
import { DiagnosticError, type Path, parseYaml, renderDiagnostic } from '@beddel/yaml-source';
import { repeating, type Target, textOf } from '../target.ts';

const PIECES: readonly string[] = [
  ...[
    'a: ',
    'b:',
    '- ',
    '? ',
    '\n',
    '\n',
    '\r\n',
    '\r',
    '  ',
    '\t',
    '\u00a0',
    '\ufeff',
    ' # c',
    '---\n',
    '...\n',
  ],
  ...['&x ', '*x', '<<: ', '[', ']', '{', '}', ', ', '"', "'", '\\', '|\n', '>-\n', '!!str ', '%YAML 1.2\n'],
  ...['text', '1', '😀', '\\u00e9', '${{ a }}', '__proto__: '],
];

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return [path, ...entries.flatMap(([key, item]) => pathsIn(item, [...path, key]))];
}

const numbered = (n: number, line: (index: number) => string): string =>
  Array.from({ length: n }, (_, index) => line(index)).join('');

/** Every part of a document, and every refusal, has a place within the text. */
export const yamlPositions: Target = {
  inputs: textOf(PIECES),
  check(text) {
    const lines = text.split(/\r\n?|\n/);
    const inText = ({ line, column }: { line: number; column: number }): void =>
      assert(column >= 1 && column <= (lines[line - 1]?.length ?? -1) + 1, `${line}:${column} is outside`);
    try {
      const document = parseYaml(text, { file: 'fuzz.yaml' });
      for (const path of pathsIn(document.value)) {
        for (const within of [undefined, 'key', { start: 1, end: 3 }] as const)
          inText(document.locate(path, within));
      }
    } catch (error) {
      if (!DiagnosticError.isInstance(error)) throw error;
      for (const diagnostic of error.diagnostics) {
        inText(diagnostic);
        renderDiagnostic(diagnostic);
      }
    }
  },
  growing: {
    ...repeating('[', '- ', ' ', '\n', '---\n', '# c\n', 'a ', '"', '&x ', '\t', '- ${{ a\n'),
    'many keys': (n) => numbered(n, (index) => `k${index}: v\n`),
    'one long line': (n) => `{${numbered(n, (index) => `k${index}: é, `)}}`,
    'many aliases': (n) => `- &x "${'a'.repeat(n)}"\n${'- *x\n'.repeat(n)}`,
    'many merges': (n) => `- &x {a: 1}\n${'- {<<: *x}\n'.repeat(n)}`,
    'one long block': (n) => `a: |\n${'  text\n'.repeat(n)}`,
  },
};
