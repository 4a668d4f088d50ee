import { closureOf } from './closures.ts';
import type { Objection } from './scope.ts';
import { parseCel } from './syntax.ts';
import { type ExpressionNode, type ExpressionRead, treeOf } from './tree.ts';
import { finite } from './values.ts';

export interface Expression {
  readonly source: string;
  /** In source order. The caller owns these look-ups, and so decides what a missing value means. */
  readonly reads: readonly ExpressionRead[];
  readonly tree: ExpressionNode;
  /**
   * `read` is given an index into `reads`, and only when that value is needed. What it throws comes out
   * unchanged; any other failure is an `ExpressionError`. `objection` is asked of each value that is read.
   */
  evaluate<C>(read: (index: number, context: C) => unknown, context: C, objection?: Objection): unknown;
}

/** Compiles CEL over JSON values. Bad syntax, an unknown function or a wrong call is an `ExpressionError`. */
export function compileExpression(source: string): Expression {
  const reads: ExpressionRead[] = [];
  const tree = treeOf(parseCel(source), reads);
  const run = closureOf(tree, []);
  return {
    source,
    reads,
    tree,
    evaluate(read, context, objection) {
      const result = run({ read, context, objection, loops: [] });
      return typeof result === 'number' ? finite(result, tree) : result;
    },
  };
}
