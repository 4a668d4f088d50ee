import { stripVTControlCharacters } from 'node:util';
import { ModuleError } from '@beddel/core-executor';
import { DiagnosticError, renderDiagnostic } from '@beddel/yaml-source';
import { expect, it } from 'vitest';

const diagnostic = {
  severity: 'error',
  code: 'unknown-step',
  message: 'no step is named `clasify`',
  file: 'triage.yaml',
  line: 14,
  column: 26,
  length: 7,
  excerpt: '      topic: $stepResult.clasify.output.label',
  help: 'did you mean `classify` (line 6)?',
} as const;

it('marks the place under its line', () => {
  expect(renderDiagnostic(diagnostic)).toBe(`error[unknown-step]: no step is named \`clasify\`
  --> triage.yaml:14:26
   |
14 |       topic: $stepResult.clasify.output.label
   |                          ^^^^^^^
   = help: did you mean \`classify\` (line 6)?`);
});

it('changes nothing but colour when asked for it', () => {
  const coloured = renderDiagnostic(diagnostic, { color: true });
  expect(coloured).toContain('\x1b[1;31merror[unknown-step]');
  expect(stripVTControlCharacters(coloured)).toBe(renderDiagnostic(diagnostic));
});

it('draws no frame without an excerpt', () => {
  expect(renderDiagnostic({ ...diagnostic, excerpt: undefined, help: undefined }).split('\n')).toHaveLength(
    2,
  );
});

it('cuts a long line around the place', () => {
  const excerpt = `${'a'.repeat(50_000)}clasify${'b'.repeat(50_000)}`;
  const [, , , line, carets] = renderDiagnostic({ ...diagnostic, excerpt, column: 50_001 }).split('\n');
  expect(line).toMatch(/^14 \| …a{40}clasifyb{73}…$/);
  expect(carets!.indexOf('^^^^^^^')).toBe(line!.indexOf('clasify'));
});

it('keeps the mark under its place after wide characters', () => {
  const rendered = renderDiagnostic({ ...diagnostic, excerpt: '注文😀 x', column: 6, length: 1 });
  expect(rendered.split('\n')[4]).toBe(`   | ${' '.repeat(7)}^`);
});

it('prints no control character from the file', () => {
  const rendered = renderDiagnostic({ ...diagnostic, excerpt: 'a: \x1b[2J', message: 'key `a\nb`' });
  expect(rendered).not.toContain('\x1b');
  expect(rendered.split('\n')[0]).toContain('key `a b`');
});

it('throws diagnostics as one error that stays on the server', () => {
  const error = new DiagnosticError([diagnostic, diagnostic], 'AGENT_INVALID');
  expect(ModuleError.isInstance(error) && DiagnosticError.isInstance(error)).toBe(true);
  expect(DiagnosticError.isInstance(new ModuleError('X', 'x'))).toBe(false);
  expect(error).toMatchObject({ code: 'AGENT_INVALID', expose: false });
  expect(error.message).toBe(`${renderDiagnostic(diagnostic)}\n\n${renderDiagnostic(diagnostic)}`);
});
