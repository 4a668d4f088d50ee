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
  /** Results that are the same for every item, each at the place that `hoist` gave it. */
  kept: unknown[];
}

export type Run<T = unknown> = (frame: Frame) => T;

/** A macro's variable, while its body is compiled. */
interface Binding {
  readonly name: string;
  /** How many places in its loop's `kept` are taken. */
  places: number;
}

/** The variables of the macros around a node, the outermost first. */
export type Scope = readonly Binding[];

/** Which of a frame's loops has the variable, or -1. */
export function levelOf(name: string, scope: Scope): number {
  return scope.findLastIndex((binding) => binding.name === name);
}

/**
 * Makes `run` happen once, on first use, for all the items that `node` does not depend on.
 * This is what keeps `list.map(x, x / sum(list))` linear.
 */
export function hoist<T>(node: ExpressionNode, scope: Scope, run: Run<T>): Run<T> {
  const level = innermostUse(node, scope) + 1;
  if (level === scope.length) return run;
  const place = (scope[level] as Binding).places++;
  return (frame) => {
    const { kept } = frame.loops[level] as Loop;
    if (kept[place] === undefined) kept[place] = run(frame);
    return kept[place] as T;
  };
}

/** The position in `scope` of the innermost variable that `node` uses, or -1. */
function innermostUse(node: ExpressionNode, scope: Scope): number {
  if (scope.length === 0) return -1;
  if (node.kind === 'variable') return levelOf(node.name, scope);
  if (node.kind !== 'macro')
    return Math.max(-1, ...childrenOf(node).map((child) => innermostUse(child, scope)));
  const unshadowed = scope.map((outer) => (outer.name === node.variable ? { ...outer, name: '' } : outer));
  return Math.max(innermostUse(node.target, scope), ...node.args.map((arg) => innermostUse(arg, unshadowed)));
}
