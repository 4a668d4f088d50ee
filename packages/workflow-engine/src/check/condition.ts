import type { Path } from '@beddel/yaml-source';
import type { Frame } from '../contract/frame.ts';
import { BOOLEAN } from '../shapes/shape.ts';
import { parseText, ROOTS } from '../text/parse-text.ts';
import type { Position } from './file-check.ts';
import { compileValue } from './template.ts';

export type Condition = (frame: Frame) => boolean;

/** Compiles an `if`, `until` or `that`: true, false, one reference or one expression. */
export function compileCondition(written: unknown, path: Path, position: Position): Condition {
  if (typeof written !== 'string') return () => written === true;

  const parts = parseText(written.trim(), { roots: ROOTS, expressions: true });
  if (parts.length !== 1 || parts[0]?.kind === 'text') {
    const source = written
      .trim()
      .replace(/\$\{\{|\}\}|\$(?=[a-z])/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    const help = /^(?:true|false)$/.test(source)
      ? `write \`${source}\`, without quotes`
      : `write \`\${{ ${source} }}\``;
    position.file.reporter.error(
      { path },
      'bare-condition',
      `\`${path.at(-1)}\` is text here, not a condition`,
      help,
    );
    return () => false;
  }
  const value = compileValue(
    written,
    path,
    { shape: BOOLEAN, optional: false, whenMissing: false },
    { position, allowsEnv: true, validates: true },
  );
  return value.resolve as Condition;
}
