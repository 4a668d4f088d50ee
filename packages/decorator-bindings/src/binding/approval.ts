import type { ApprovalPolicy, Schema } from '@beddel/core-executor';
import { isFields } from '@beddel/core-executor/internal';
import {
  compileExpression,
  type Expression,
  ExpressionError,
  findExpressionEnd,
  readPath,
} from '@beddel/yaml-source';
import type { Field } from '../file/field.ts';
import { checkInputField } from './input-fields.ts';

export function readApproval(
  approval: Field,
  inputSchema: Schema | undefined,
): true | ApprovalPolicy<unknown> | undefined {
  if (typeof approval.value === 'boolean') return approval.value || undefined;
  if (!isFields(approval.value)) return approval.expected('`true`, or a mapping with keys such as `when`');
  approval.mapping(['when', 'roles', 'expires', 'message']);

  const when = readCondition(approval.at('when'), inputSchema);
  const roles = approval.at('roles').texts();
  if (roles?.length === 0) approval.at('roles').expected('a list of at least one role');
  const expires = approval.at('expires').duration();
  if (expires === 0) approval.at('expires').expected('longer than 0');
  const message = approval.at('message').text();
  return {
    ...(when && { when }),
    ...(roles && { roles }),
    ...(expires && { expires }),
    ...(message && { message }),
  };
}

/** Fails closed: only a condition that gives exactly `false` spares a call its approval. */
function readCondition(
  when: Field,
  inputSchema: Schema | undefined,
): ((input: unknown) => boolean) | undefined {
  const expression = readExpression(when, inputSchema);
  if (expression === undefined) return undefined;
  const read = (index: number, input: unknown): unknown => {
    const { path, test } = expression.reads[index] as Expression['reads'][number];
    const value = readPath(input, path);
    if (test) return value !== undefined;
    // Were it null, `input.total == 0` would be false for an input that has no total.
    if (value === undefined) throw new RangeError('the input has no such field');
    return value;
  };
  return (input) => {
    try {
      return expression.evaluate(read, input) !== false;
    } catch {
      return true;
    }
  };
}

function readExpression(when: Field, inputSchema: Schema | undefined): Expression | undefined {
  const text = typeof when.value === 'string' ? when.value.trimEnd() : '';
  const from = text.indexOf('${{') + 3;
  if (!text.trimStart().startsWith('${{') || findExpressionEnd(text, from) !== text.length - 2) {
    return when.expected('one expression, such as "${{ input.amount > 100 }}"');
  }

  try {
    const expression = compileExpression(text.slice(from, -2));
    for (const { root, path, start, end } of expression.reads) {
      const within = { start: from + start, end: from + end };
      if (root !== 'input') {
        const help = `for a field, write \`input.${root}\`; text needs quotes`;
        when.fail('unknown-name', `a condition can read only \`input\`, not \`${root}\``, { help, within });
      } else if (typeof path[0] === 'string') {
        checkInputField(path[0], inputSchema, when, within);
      }
    }
    return expression;
  } catch (error) {
    if (!ExpressionError.isInstance(error)) throw error;
    const within = { start: from + error.start, end: from + error.end };
    return when.fail('invalid-expression', error.message, { help: error.help, within });
  }
}
