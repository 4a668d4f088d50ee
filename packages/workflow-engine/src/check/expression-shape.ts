import { nearest } from '@beddel/core-executor/internal';
import type { ExpressionNode } from '@beddel/yaml-source';
import { describeShape, suggest } from '../shapes/describe.ts';
import { misfitOf } from '../shapes/fit.ts';
import { isSealed } from '../shapes/marks.ts';
import { fieldNames, itemOf, mayBe, memberOf } from '../shapes/member.ts';
import {
  ANY_OBJECT,
  BOOLEAN,
  kindOf,
  listShape,
  NUMBER,
  objectShape,
  optionsOf,
  type ScalarShape,
  type Shape,
  STRING,
  UNKNOWN,
  unionShape,
} from '../shapes/shape.ts';
import type { Span } from '../text/parse-text.ts';

type NodeOf<Kind> = Extract<ExpressionNode, { kind: Kind }>;

export interface Inference {
  readonly source: string;
  /** The shape of each of the expression's reads. */
  readonly reads: readonly Shape[];
  readonly variables: ReadonlyMap<string, Shape>;
  report(at: Span, code: string, message: string, help?: string): void;
}

const ANY_LIST: Shape = listShape(UNKNOWN);
const COLLECTION: Shape = unionShape([ANY_LIST, ANY_OBJECT]);
const ORDERED: Shape = unionShape([NUMBER, STRING, BOOLEAN]);
const ADDABLE: Shape = unionShape([NUMBER, STRING, ANY_LIST]);

/** For each function that the checker knows: what its first operand or its target must be, and what it gives. */
const FUNCTIONS: ReadonlyMap<string, readonly [takes: Shape, gives: Shape]> = new Map([
  ['has', [UNKNOWN, BOOLEAN]],
  ['size', [unionShape([STRING, COLLECTION]), NUMBER]],
  ['sum', [listShape(NUMBER), NUMBER]],
  ['abs', [NUMBER, NUMBER]],
  ['round', [NUMBER, NUMBER]],
  ['indexOf', [UNKNOWN, NUMBER]],
  ['lastIndexOf', [UNKNOWN, NUMBER]],
  ['timestamp', [UNKNOWN, NUMBER]],
  ['duration', [STRING, NUMBER]],
  ['bool', [UNKNOWN, BOOLEAN]],
  ['int', [UNKNOWN, NUMBER]],
  ['double', [UNKNOWN, NUMBER]],
  ['string', [UNKNOWN, STRING]],
  ['contains', [STRING, BOOLEAN]],
  ['startsWith', [STRING, BOOLEAN]],
  ['endsWith', [STRING, BOOLEAN]],
  ['matches', [STRING, BOOLEAN]],
  ['lowerAscii', [STRING, STRING]],
  ['upperAscii', [STRING, STRING]],
  ['trim', [STRING, STRING]],
  ['substring', [STRING, STRING]],
  ['split', [STRING, listShape(STRING)]],
  ['join', [listShape(STRING), STRING]],
]);

/** Works out what an expression gives, and reports each operand that cannot fit its place. */
export function inferShape(node: ExpressionNode, inference: Inference): Shape {
  const shape = shapeOfNode(node, inference);
  if (!isSealed(shape)) return shape;
  const help = 'an expression can only ask `has()` of it; to pass it on, use a plain reference';
  inference.report(
    node,
    'sealed-in-expression',
    `${quote(node, inference)} is sensitive, so the run has only a placeholder for it`,
    help,
  );
  return UNKNOWN;
}

function shapeOfNode(node: ExpressionNode, inference: Inference): Shape {
  switch (node.kind) {
    case 'literal':
      return { kind: kindOf(node.value) } as ScalarShape;
    case 'read':
      return inference.reads[node.index] ?? UNKNOWN;
    case 'variable':
      return inference.variables.get(node.name) ?? UNKNOWN;
    case 'member':
      return inferMember(node, inference);
    case 'index':
      inferShape(node.index, inference);
      return inferItem(expect(node.target, COLLECTION, inference));
    case 'list':
      return listShape(unionShape(node.items.map((item) => inferShape(item, inference))));
    case 'map':
      return inferMap(node, inference);
    case 'operator':
      return inferOperator(node, inference);
    case 'call':
      return inferCall(node, inference);
    case 'macro':
      return inferMacro(node, inference);
    default:
      return UNKNOWN;
  }
}

function quote(node: Span, inference: Inference): string {
  return `\`${inference.source.slice(node.start, node.end)}\``;
}

/** Gives the node's shape, or unknown once it is reported, so that one mistake is one error. */
function expect(node: ExpressionNode, wanted: Shape, inference: Inference): Shape {
  const shape = inferShape(node, inference);
  const misfit = misfitOf(shape, wanted);
  if (!misfit) return shape;
  const subject = misfit.at.length > 0 ? `an item of ${quote(node, inference)}` : quote(node, inference);
  inference.report(node, 'type-mismatch', `${subject} ${misfit.problem}`, conversionHint(shape, wanted));
  return UNKNOWN;
}

function conversionHint(given: Shape, wanted: Shape): string {
  if (wanted === BOOLEAN) return 'compare it with something, or ask whether it is there with `has()`';
  if (mayBe(given, 'string') && mayBe(wanted, 'number')) return '`double()` reads a number from text';
  if (mayBe(given, 'list') && mayBe(wanted, 'number'))
    return '`size()` counts a list, and `sum()` adds it up';
  return mayBe(wanted, 'string') ? '`string()` writes a number as text' : 'check which field is meant';
}

function inferItem(collection: Shape): Shape {
  return mayBe(collection, 'object') ? UNKNOWN : itemOf(collection);
}

function inferMember(node: NodeOf<'member'>, inference: Inference): Shape {
  const owner = inferShape(node.target, inference);
  const member = memberOf(owner, node.name);
  if (member) return member.shape;
  const message = `${quote(node.target, inference)} has no field \`${node.name}\``;
  inference.report(node, 'unknown-field', message, suggest(node.name, fieldNames(owner), 'fields'));
  return UNKNOWN;
}

function inferMap(node: NodeOf<'map'>, inference: Inference): Shape {
  const fields = node.entries.map(([key, value]) => {
    inferShape(key, inference);
    return [key.kind === 'literal' ? String(key.value) : undefined, inferShape(value, inference)] as const;
  });
  const closed = fields.length > 0 && fields.every(([key]) => key !== undefined);
  return closed ? objectShape(Object.fromEntries(fields)) : ANY_OBJECT;
}

function inferOperator(node: NodeOf<'operator'>, inference: Inference): Shape {
  const [left, right, third] = node.operands as [ExpressionNode, ExpressionNode, ExpressionNode];
  const all = (wanted: Shape): Shape[] => node.operands.map((operand) => expect(operand, wanted, inference));
  switch (node.operator) {
    case '!':
    case '&&':
    case '||':
      all(BOOLEAN);
      return BOOLEAN;
    case '?:':
      expect(left, BOOLEAN, inference);
      return unionShape([inferShape(right, inference), inferShape(third, inference)]);
    case '==':
    case '!=': {
      const [a, b] = all(UNKNOWN) as [Shape, Shape];
      if (agree(node, a, b, inference)) {
        checkListed(left, a, right, inference);
        checkListed(right, b, left, inference);
      }
      return BOOLEAN;
    }
    case '<':
    case '<=':
    case '>':
    case '>=':
      agree(node, ...(all(ORDERED) as [Shape, Shape]), inference);
      return BOOLEAN;
    case 'in': {
      const shape = inferShape(left, inference);
      const item = inferItem(expect(right, COLLECTION, inference));
      if (!agree(node, shape, item, inference)) return BOOLEAN;
      checkListed(right, item, left, inference);
      if (right.kind === 'list')
        for (const option of right.items) checkListed(left, shape, option, inference);
      return BOOLEAN;
    }
    case '+': {
      const [a, b] = all(ADDABLE) as [Shape, Shape];
      if (!agree(node, a, b, inference)) return UNKNOWN;
      const only = (['number', 'string', 'list'] as const).filter((kind) => mayBe(a, kind) && mayBe(b, kind));
      const sums = only.map((kind) =>
        kind === 'list' ? listShape(unionShape([itemOf(a), itemOf(b)])) : { kind },
      );
      return only.length === 3 ? UNKNOWN : unionShape(sums);
    }
    default:
      all(NUMBER);
      return NUMBER;
  }
}

/** Whether the two sides can be of one kind. Anything may be compared with null. */
function agree(node: NodeOf<'operator'>, a: Shape, b: Shape, inference: Inference): boolean {
  const kinds = optionsOf(a).filter((option) => option.kind !== 'null');
  if (kinds.length === 0 || b.kind === 'null' || kinds.some((option) => mayBe(b, option.kind))) return true;
  const message = `${quote(node, inference)} has ${describeShape(a)} on one side and ${describeShape(b)} on the other`;
  inference.report(
    node,
    'type-mismatch',
    message,
    'convert one side with `string()` or `double()`, or mind the quotes',
  );
  return false;
}

/** Reports text that is compared with a value whose `enum` does not have it. */
function checkListed(
  subject: ExpressionNode,
  shape: Shape,
  other: ExpressionNode,
  inference: Inference,
): void {
  if (other.kind !== 'literal' || typeof other.value !== 'string') return;
  const texts = optionsOf(shape).filter((option): option is ScalarShape => option.kind === 'string');
  if (texts.length === 0 || texts.some((option) => !option.values || option.values.includes(other.value)))
    return;
  const likely = nearest(
    other.value,
    texts.flatMap((option) => option.values as string[]),
  );
  const help = likely === undefined ? `it is ${describeShape(shape)}` : `did you mean "${likely}"?`;
  inference.report(
    other,
    'not-in-enum',
    `${quote(subject, inference)} is never ${JSON.stringify(other.value)}`,
    help,
  );
}

function inferCall(node: NodeOf<'call'>, inference: Inference): Shape {
  const [takes, gives] = FUNCTIONS.get(node.name) ?? [UNKNOWN, UNKNOWN];
  const [first, ...others] = node.target ? [node.target, ...node.args] : node.args;
  if (first && node.name === 'has') {
    shapeOfNode(first, inference);
    return gives;
  }
  const shape = first ? expect(first, takes, inference) : UNKNOWN;
  for (const other of others) inferShape(other, inference);
  if (node.name !== 'min' && node.name !== 'max') return gives;
  const element = mayBe(shape, 'list') ? itemOf(shape) : shape;
  return mayBe(element, 'string') ? UNKNOWN : NUMBER;
}

function inferMacro(node: NodeOf<'macro'>, inference: Inference): Shape {
  const item = inferItem(expect(node.target, COLLECTION, inference));
  const inner = { ...inference, variables: new Map(inference.variables).set(node.variable, item) };
  const shapes = node.args.map((argument, index) =>
    expect(argument, node.name === 'map' && index === node.args.length - 1 ? UNKNOWN : BOOLEAN, inner),
  );
  if (node.name === 'map') return listShape(shapes.at(-1) ?? UNKNOWN);
  return node.name === 'filter' ? listShape(item) : BOOLEAN;
}
