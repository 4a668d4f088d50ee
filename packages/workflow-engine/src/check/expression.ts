import { compileExpression, type Expression, ExpressionError, type Path } from '@beddel/yaml-source';
import { valueError } from '../contract/errors.ts';
import type { Frame } from '../contract/frame.ts';
import type { Value } from '../contract/step-type.ts';
import { BOOLEAN, UNKNOWN } from '../shapes/shape.ts';
import type { Span } from '../text/parse-text.ts';
import { isPlaceholder } from '../values/placeholder.ts';
import { inferShape } from './expression-shape.ts';
import type { Position } from './file-check.ts';
import { compileReference } from './reference.ts';
import type { Place } from './reporter.ts';

const BROKEN: Value = { shape: UNKNOWN, source: 'run', resolve: () => undefined };
const OPENING: number = '${{'.length;

function objectToSealed(value: unknown): string | undefined {
  return isPlaceholder(value)
    ? 'a sensitive value is sealed, and an expression can only ask `has()` of it'
    : undefined;
}

/** Checks and compiles the `${{ }}` at `span` of the text at `path`. */
export function compileEmbedded(
  source: string | undefined,
  span: Span,
  path: Path,
  position: Position,
  allowsEnv: boolean,
): Value {
  const { reporter } = position.file;
  if (source === undefined) {
    const help = 'close it with `}}`, or write `$${{` if it is meant as text';
    reporter.error({ path, within: span }, 'invalid-expression', 'this `${{` is never closed', help);
    return BROKEN;
  }
  const placeOf = ({ start, end }: Span): Place => ({
    path,
    within: { start: span.start + OPENING + start, end: span.start + OPENING + end },
  });

  let expression: Expression;
  try {
    expression = compileExpression(source);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    reporter.error(placeOf(error), 'invalid-expression', error.message, error.help);
    return BROKEN;
  }

  const reads = expression.reads.map((read) => {
    const text = source.slice(read.start, read.end);
    const reference = compileReference(
      { root: read.root, path: read.path, text, place: placeOf(read), allowsEnv },
      position,
    );
    return read.test
      ? { shape: BOOLEAN, get: (frame: Frame): unknown => (reference.peek(frame) ?? null) !== null }
      : { shape: reference.shape, get: (frame: Frame): unknown => reference.read(frame) ?? null };
  });
  const shape = inferShape(expression.tree, {
    source,
    reads: reads.map((read) => read.shape),
    variables: new Map(),
    report: (at, code, message, help) => reporter.error(placeOf(at), code, message, help),
  });

  const read = (index: number, frame: Frame): unknown => reads[index]?.get(frame);
  const fromInput = expression.reads.every(({ root }) => root === 'input');
  return {
    shape,
    source: fromInput ? 'input' : 'run',
    resolve(frame: Frame): unknown {
      try {
        return expression.evaluate(read, frame, frame.run.seals ? objectToSealed : undefined);
      } catch (error) {
        if (!(error instanceof ExpressionError)) throw error;
        const problem = `\`${source.trim()}\` failed: ${error.message}`;
        throw valueError('EXPRESSION_FAILED', problem, reporter.locate(placeOf(error)), false);
      }
    },
  };
}
