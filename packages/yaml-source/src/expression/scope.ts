import { childrenOf, type ExpressionNode } from './tree.ts';

/** Says why an expression may not handle a value, if it may not. */
export type Objection = (value: unknown) => string | undefined;

/** The state of one evaluation. Compiled expressions hold none, so they can be shared and re-entered. */
export interface Frame {
  read(index: number, context: unknown): unknown;
  context: unknown;
  objection: Objection | undefined;
  /** One for each macro that is running, the outermost first. */
  loops: Loop[];
}

export interface Loop {
  item: unknown;
  /** Results that are the same for every item. */
  kept: Map<unknown, unknown>;
}

export type Run<T = unknown> = (frame: Frame) => T;

/** The variables of the macros around a node, the outermost first. */
export type Scope = readonly string[];

/**
 * Makes `run` happen once, on first use, for all the items that `node` does not depend on.
 * This is what keeps `list.map(x, x / sum(list))` linear.
 */
export function hoist<T>(node: ExpressionNode, scope: Scope, run: Run<T>): Run<T> {
  const level = innermostUse(node, scope) + 1;
  if (level === scope.length) return run;
  return (frame) => {
    const { kept } = frame.loops[level] as Loop;
    if (!kept.has(run)) kept.set(run, run(frame));
    return kept.get(run) as T;
  };
}

/** The position in `scope` of the innermost variable that `node` uses, or -1. */
function innermostUse(node: ExpressionNode, scope: Scope): number {
  if (scope.length === 0) return -1;
  if (node.kind === 'variable') return scope.lastIndexOf(node.name);
  if (node.kind !== 'macro')
    return Math.max(-1, ...childrenOf(node).map((child) => innermostUse(child, scope)));
  const unshadowed = scope.map((name) => (name === node.variable ? '' : name));
  return Math.max(innermostUse(node.target, scope), ...node.args.map((arg) => innermostUse(arg, unshadowed)));
}
