import type { ASTNode } from '@marcbachmann/cel-js';
import type { Path } from '../path.ts';
import { ExpressionError, type Span } from './expression-error.ts';

export const MACROS = ['map', 'filter', 'all', 'exists', 'exists_one'] as const;

/** A free variable with the longest constant path after it. */
export interface ExpressionRead extends Span {
  root: string;
  path: Path;
  /** The argument of `has()`: the answer is whether the value is there. */
  test: boolean;
}

export type ExpressionNode = Span &
  (
    | { kind: 'literal'; value: string | number | boolean | null }
    | { kind: 'read'; index: number }
    | { kind: 'variable'; name: string }
    | { kind: 'member'; target: ExpressionNode; name: string }
    | { kind: 'index'; target: ExpressionNode; index: ExpressionNode }
    | { kind: 'list'; items: ExpressionNode[] }
    | { kind: 'map'; entries: [ExpressionNode, ExpressionNode][] }
    | { kind: 'operator'; operator: string; operands: ExpressionNode[] }
    | { kind: 'call'; name: string; target?: ExpressionNode; args: ExpressionNode[] }
    | {
        kind: 'macro';
        name: (typeof MACROS)[number];
        target: ExpressionNode;
        variable: string;
        /** What follows the variable: the body, after a condition in the long form of `map`. */
        args: ExpressionNode[];
      }
    | { kind: 'other' }
  );

export type NodeOf<Kind extends ExpressionNode['kind']> = Extract<ExpressionNode, { kind: Kind }>;

/** Turns cel-js's syntax tree into ours, and appends each look-up to `reads` in source order. */
export function treeOf(ast: ASTNode, reads: ExpressionRead[], bound: readonly string[] = []): ExpressionNode {
  const span = { start: ast.start, end: ast.end };
  const convert = (child: ASTNode): ExpressionNode => treeOf(child, reads, bound);
  const read = (found: { root: string; path: Path }, at: Span, test: boolean): ExpressionNode => {
    const index = reads.push({ ...found, test, start: at.start, end: at.end }) - 1;
    return { ...span, kind: 'read', index };
  };

  const reference = referenceOf(ast, bound);
  if (reference !== undefined) return read(reference, span, false);

  switch (ast.op) {
    case 'value':
      return literalOf(ast.args, span);
    case 'id':
      return { ...span, kind: 'variable', name: ast.args };
    case '.':
      return { ...span, kind: 'member', target: convert(ast.args[0]), name: ast.args[1] };
    case '[]':
      return { ...span, kind: 'index', target: convert(ast.args[0]), index: convert(ast.args[1]) };
    case '.?':
    case '[?]':
      return { ...span, kind: 'other' };
    case 'list':
      return { ...span, kind: 'list', items: ast.args.map(convert) };
    case 'map':
      return {
        ...span,
        kind: 'map',
        entries: ast.args.map(([key, value]) => [convert(key), convert(value)]),
      };
    case '!_':
    case '-_':
      return { ...span, kind: 'operator', operator: ast.op.charAt(0), operands: [convert(ast.args)] };
    case 'call': {
      const [name, args] = ast.args;
      const [only] = args;
      const tested = name === 'has' && args.length === 1 && only && referenceOf(only, bound);
      return tested ? read(tested, only, true) : { ...span, kind: 'call', name, args: args.map(convert) };
    }
    case 'rcall': {
      const [name, receiver, args] = ast.args;
      const target = convert(receiver);
      const macro = MACROS.find((candidate) => candidate === name);
      if (macro === undefined) return { ...span, kind: 'call', name, target, args: args.map(convert) };
      const [variable, ...rest] = args;
      if (variable?.op !== 'id' || rest.length < 1 || rest.length > (macro === 'map' ? 2 : 1)) {
        const help = `write \`list.${name}(item, …)\``;
        throw new ExpressionError(`\`${name}\` takes a name for the item, and an expression`, span, help);
      }
      const body = rest.map((arg) => treeOf(arg, reads, [...bound, variable.args]));
      return { ...span, kind: 'macro', name: macro, target, variable: variable.args, args: body };
    }
    default:
      return { ...span, kind: 'operator', operator: ast.op, operands: ast.args.map(convert) };
  }
}

function referenceOf(ast: ASTNode, bound: readonly string[]): { root: string; path: Path } | undefined {
  const path: (string | number)[] = [];
  let node = ast;
  while (node.op === '.' || node.op === '[]') {
    const key = node.op === '.' ? node.args[1] : node.args[1].op === 'value' && node.args[1].args;
    if (typeof key !== 'string' && typeof key !== 'bigint') return undefined;
    path.unshift(typeof key === 'string' ? key : Number(key));
    node = node.args[0];
  }
  return node.op === 'id' && !bound.includes(node.args) ? { root: node.args, path } : undefined;
}

function literalOf(value: unknown, span: Span): ExpressionNode {
  if (
    value === null ||
    typeof value === 'string' ||
    typeof value === 'boolean' ||
    typeof value === 'number'
  ) {
    return { ...span, kind: 'literal', value };
  }
  if (value instanceof Uint8Array) return { ...span, kind: 'other' };
  if (Number.isSafeInteger(Number(value))) return { ...span, kind: 'literal', value: Number(value) };
  throw new ExpressionError(
    'this whole number is too large to be exact',
    span,
    'if it is an id, put it in quotes',
  );
}

export function childrenOf(node: ExpressionNode): readonly ExpressionNode[] {
  switch (node.kind) {
    case 'member':
      return [node.target];
    case 'index':
      return [node.target, node.index];
    case 'list':
      return node.items;
    case 'map':
      return node.entries.flat();
    case 'operator':
      return node.operands;
    case 'call':
    case 'macro':
      return node.target === undefined ? node.args : [node.target, ...node.args];
    default:
      return [];
  }
}
