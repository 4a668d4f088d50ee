import type { Path } from '@beddel/yaml-source';
import type { Frame } from '../contract/frame.ts';
import { BOOLEAN } from '../shapes/shape.ts';
import { parseText, ROOTS } from '../text/parse-text.ts';
import type { Position } from './file-check.ts';
import { compileValue } from './template.ts';

/** `nth` is for `Frame.decide`. */
export type Condition = (frame: Frame, nth?: number) => boolean;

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
  const env = new Set<string>();
  const value = compileValue(
    written,
    path,
    { shape: BOOLEAN, optional: false, whenMissing: false },
    { position: { ...position, file: { ...position.file, env } }, allowsEnv: true, validates: true },
  );
  for (const name of env) position.file.env.add(name);
  const test = value.resolve as (frame: Frame) => boolean;
  return env.size > 0 ? pinned(test, path) : test;
}

/** A variable may change while a run waits, and the branches that the run has taken must not. */
function pinned(test: Condition, path: Path): Condition {
  const place = path.join('.');
  return (frame, nth) => frame.decide(place, () => test(frame), nth);
}
