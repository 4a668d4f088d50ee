import { setOwn } from '@beddel/core-executor/internal';
import { readKey } from '../path.ts';
import { ExpressionError } from './expression-error.ts';
import { builtinFor } from './functions.ts';
import { macroRun } from './macros.ts';
import { asKey, BINARY, type Binary, membership } from './operators.ts';
import { compilePattern } from './patterns.ts';
import { type Frame, hoist, type Loop, levelOf, type Run, type Scope } from './scope.ts';
import { childrenOf, type ExpressionNode, type NodeOf } from './tree.ts';
import { asBoolean, asNumber, asText, kindOf } from './values.ts';

/** Compiles a node to a closure, and refuses whatever could never run. No closure gives `undefined`. */
export function closureOf(node: ExpressionNode, scope: Scope): Run {
  const run = build(node, scope);
  return node.kind === 'literal' || node.kind === 'variable' ? run : hoist(node, scope, run);
}

function build(node: ExpressionNode, scope: Scope): Run {
  switch (node.kind) {
    case 'literal': {
      const { value } = node;
      return () => value;
    }
    case 'read':
      return (frame) => admitted(frame.read(node.index, frame.context) ?? null, frame, node);
    case 'variable': {
      const level = levelOf(node.name, scope);
      return (frame) => itemAt(level, frame, node);
    }
    case 'member':
    case 'index':
      return access(node, scope);
    case 'list': {
      const items = node.items.map((item) => closureOf(item, scope));
      return (frame) => items.map((item) => item(frame));
    }
    case 'map':
      return object(node, scope);
    case 'operator':
      return operation(node, scope);
    case 'call':
      return call(node, scope);
    case 'macro': {
      const inner = [...scope, { name: node.variable, places: 0 }];
      const args = node.args.map((arg) => closureOf(arg, inner));
      return macroRun(node, scope.length, closureOf(node.target, scope), args);
    }
    case 'other':
      throw new ExpressionError('an expression can hold only JSON values', node);
  }
}

function admitted(value: unknown, { objection }: Frame, node: ExpressionNode): unknown {
  const reason = objection?.(value);
  if (reason !== undefined) throw new ExpressionError(reason, node);
  return value;
}

function keyOf(node: ExpressionNode, scope: Scope): Run<string | number> {
  const key = closureOf(node, scope);
  return (frame) => asKey(key(frame), node);
}

function object(node: NodeOf<'map'>, scope: Scope): Run {
  const entries = node.entries.map(([key, value]) => ({
    key: keyOf(key, scope),
    value: closureOf(value, scope),
  }));
  return (frame) => {
    const built: Record<string, unknown> = {};
    for (const { key, value } of entries) setOwn(built, String(key(frame)), value(frame));
    return built;
  };
}

function selectorOf(node: NodeOf<'member' | 'index'>, scope: Scope): Run<string | number> {
  return node.kind === 'member' ? () => node.name : keyOf(node.index, scope);
}

function access(node: NodeOf<'member' | 'index'>, scope: Scope): Run {
  if (node.kind === 'index') {
    const target = closureOf(node.target, scope);
    const key = keyOf(node.index, scope);
    return (frame) => select(target(frame), key(frame), frame, node);
  }
  const { name, target } = node;
  // `item.field` is most of what a macro's body does, so it takes one closure and not two.
  if (target.kind === 'variable') {
    const level = levelOf(target.name, scope);
    return (frame) => select(itemAt(level, frame, target), name, frame, node);
  }
  const owner = closureOf(target, scope);
  return (frame) => select(owner(frame), name, frame, node);
}

function itemAt(level: number, frame: Frame, node: ExpressionNode): unknown {
  return admitted((frame.loops[level] as Loop).item, frame, node);
}

function select(
  owner: unknown,
  key: string | number,
  frame: Frame,
  node: NodeOf<'member' | 'index'>,
): unknown {
  const value = readKey(owner, key);
  if (value !== undefined) return admitted(value, frame, node);
  const part = node.kind === 'member' ? `no field \`${node.name}\`` : 'no such key or index';
  throw new ExpressionError(`${kindOf(owner)} has ${part}`, node, 'test for it first with `has(…)`');
}

/** Like `access`, but gives undefined when any step of the way is missing. */
function probe(node: ExpressionNode, scope: Scope): Run {
  if (node.kind !== 'member' && node.kind !== 'index') return closureOf(node, scope);
  const target = probe(node.target, scope);
  const selector = selectorOf(node, scope);
  return (frame) => readKey(target(frame), selector(frame));
}

function operation(node: NodeOf<'operator'>, scope: Scope): Run {
  const [first, second] = node.operands as [ExpressionNode, ExpressionNode];
  const [a, b, c] = node.operands.map((operand) => closureOf(operand, scope)) as [Run, Run, Run];
  if (node.operands.length === 1) {
    return node.operator === '!'
      ? (frame) => !asBoolean(a(frame), first)
      : (frame) => 0 - asNumber(a(frame), first);
  }
  switch (node.operator) {
    case '&&':
      return (frame) => asBoolean(a(frame), first) && asBoolean(b(frame), second);
    case '||':
      return (frame) => asBoolean(a(frame), first) || asBoolean(b(frame), second);
    case '?:':
      return (frame) => (asBoolean(a(frame), first) ? b(frame) : c(frame));
    case 'in': {
      const testOf = hoist(second, scope, (frame) => membership(b(frame), second));
      return (frame) => {
        const item = a(frame);
        return testOf(frame)(item);
      };
    }
    default:
      return (BINARY[node.operator] as Binary)(a, b, node);
  }
}

function call(node: NodeOf<'call'>, scope: Scope): Run {
  const { apply } = builtinFor(node);
  const operands = childrenOf(node);
  if (apply !== undefined) {
    const args = operands.map((operand) => closureOf(operand, scope));
    const [a, b] = args as [Run, Run];
    if (args.length === 1) return (frame) => apply(node, a(frame));
    if (args.length === 2) return (frame) => apply(node, a(frame), b(frame));
    return (frame) => apply(node, ...args.map((arg) => arg(frame)));
  }
  const [subject, pattern] = operands as [ExpressionNode, ExpressionNode];
  return node.name === 'has' ? has(subject, scope) : matches(subject, pattern, scope);
}

function has(field: ExpressionNode, scope: Scope): Run {
  if (field.kind !== 'member' && field.kind !== 'index') {
    throw new ExpressionError('`has` takes a field', field, 'write `has(input.name)`');
  }
  const found = probe(field, scope);
  return (frame) => (found(frame) ?? null) !== null;
}

function matches(subject: ExpressionNode, pattern: ExpressionNode, scope: Scope): Run {
  const text = closureOf(subject, scope);
  const source = closureOf(pattern, scope);
  const compile = (value: unknown): ((text: string) => boolean) =>
    compilePattern(asText(value, pattern), pattern);
  const fixed = pattern.kind === 'literal' ? compile(pattern.value) : undefined;
  const testOf = fixed ? () => fixed : hoist(pattern, scope, (frame) => compile(source(frame)));
  return (frame) => {
    const value = asText(text(frame), subject);
    return testOf(frame)(value);
  };
}
