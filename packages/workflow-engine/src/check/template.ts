import { isPlain, isRecord } from '@beddel/core-executor/internal';
import type { Path } from '@beddel/yaml-source';
import { valueError } from '../contract/errors.ts';
import type { Frame } from '../contract/frame.ts';
import type { Value } from '../contract/step-type.ts';
import { flawOf, misfitOf, type Placeholders } from '../shapes/fit.ts';
import { isSealed } from '../shapes/marks.ts';
import { itemOf, mayBe, memberOf } from '../shapes/member.ts';
import {
  type Field,
  kindOf,
  listShape,
  optionsOf,
  type ScalarShape,
  type Shape,
  STRING,
  UNKNOWN,
  unionShape,
} from '../shapes/shape.ts';
import { asText } from '../text/as-text.ts';
import { parseText, ROOTS, type TextPart } from '../text/parse-text.ts';
import { compileEmbedded } from './expression.ts';
import type { Position } from './file-check.ts';
import { checkForeignSyntax, checkMention } from './near-references.ts';
import { compileReference } from './reference.ts';

export interface TemplateUse {
  readonly position: Position;
  readonly allowsEnv: boolean;
  /** Whether resolved values are held to what is expected of them. Off where the executor will do it. */
  readonly validates: boolean;
  readonly placeholders?: Placeholders;
}

/** Where a value goes. */
export interface Slot {
  readonly shape: Shape;
  /** Whether it may be left out. */
  readonly optional: boolean;
  /** What a value counts as here that may be missing, and is. */
  readonly whenMissing?: unknown;
}

/** `present`: it gives a value or throws, and is never missing. */
type Piece = Value & { readonly present?: boolean };

const OPENING_HELP =
  "give it as the whole value of a field that the module's schema also marks `x-sensitive: true`";

export const ANYWHERE: Slot = { shape: UNKNOWN, optional: false };

/** Compiles a YAML value into a closure, and checks each reference in it against the place that it fills. */
export function compileValue(written: unknown, path: Path, slot: Slot, use: TemplateUse): Value {
  if (typeof written === 'string' && !use.position.file.verbatim) {
    checkForeignSyntax(written, path, use.position);
    if (written.includes('$')) return compileText(written, path, slot, use);
  }
  if (Array.isArray(written)) return compileList(written, path, slot, inside(slot, use));
  if (isRecord(written) && isPlain(written)) return compileObject(written, path, slot, inside(slot, use));
  return constant(written);
}

function inside(slot: Slot, use: TemplateUse): TemplateUse {
  return optionsOf(slot.shape).some(({ opens }) => opens) ? { ...use, placeholders: 'opened' } : use;
}

function constant(value: unknown): Value {
  const shape =
    value === undefined || (typeof value === 'object' && value !== null)
      ? UNKNOWN
      : ({ kind: kindOf(value) } as ScalarShape);
  return { shape, source: 'constant', resolve: () => value };
}

function sourceOf(values: readonly Value[]): Value['source'] {
  if (values.some((value) => value.source === 'run')) return 'run';
  return values.some((value) => value.source === 'input') ? 'input' : 'constant';
}

function compileList(written: readonly unknown[], path: Path, slot: Slot, use: TemplateUse): Value {
  const itemSlot = { shape: itemOf(slot.shape), optional: false };
  const items = written.map((item, index) => compileValue(item, [...path, index], itemSlot, use));
  return {
    shape: listShape(unionShape(items.map((item) => item.shape))),
    source: sourceOf(items),
    resolve: (frame) => items.map((item) => item.resolve(frame)),
  };
}

function compileObject(written: Record<string, unknown>, path: Path, slot: Slot, use: TemplateUse): Value {
  const entries = Object.entries(written).map(([key, item]) => {
    const member = memberOf(slot.shape, key) ?? ANYWHERE;
    return { key, item, value: compileValue(item, [...path, key], member, use) };
  });
  const fields = new Map<string, Field>(
    entries.map(({ key, value }) => [key, { shape: value.shape, optional: false }]),
  );
  // Copying a skeleton keeps the order of the keys, and makes even `__proto__` an ordinary one.
  const skeleton: Record<string, unknown> = { ...written };
  const computed = entries.filter(({ item }) =>
    typeof item === 'string' ? item.includes('$') : typeof item === 'object',
  );
  return {
    // An empty object is where a loop's or a branch's value starts out, so it tells nothing of the fields.
    shape: { kind: 'object', fields, rest: fields.size === 0 ? UNKNOWN : undefined },
    source: sourceOf(entries.map(({ value }) => value)),
    resolve(frame: Frame): unknown {
      const resolved = { ...skeleton };
      for (const { key, value } of computed) {
        const item = value.resolve(frame);
        if (item === undefined) delete resolved[key];
        else resolved[key] = item;
      }
      return resolved;
    },
  };
}

function compileText(text: string, path: Path, slot: Slot, use: TemplateUse): Value {
  const { outline, reporter } = use.position.file;
  let parts = parseText(text, {
    roots: ROOTS,
    expressions: true,
    escapes: (name) => outline.named(name).length > 0,
    onMention: (mention) => checkMention(mention, text, path, use.position),
  });
  // A block scalar ends in a line break, which cannot be meant where text is not wanted.
  if (!mayBe(slot.shape, 'string'))
    parts = parts.filter((part) => part.kind !== 'text' || part.text.trim() !== '');
  const values = parts.map((part) => compilePart(part, text, path, use));
  const [only] = values;
  if (values.every((value) => value.source === 'constant')) return only ?? constant(text);

  const value = only && values.length === 1 ? only : joined(values);
  const misfit = misfitOf(value.shape, slot.shape, use.placeholders);
  if (misfit) {
    const subject = value === only ? `\`${[text.trim(), ...misfit.at].join('.')}\`` : 'this';
    reporter.error(
      { path },
      misfit.staysSealed ? 'never-opened' : 'type-mismatch',
      `${subject} ${misfit.problem}`,
      misfit.staysSealed ? OPENING_HELP : fixFor(value.shape, slot.shape),
    );
  }
  return fitted(use.allowsEnv && parts.some(mayReadEnv) ? noted(value) : value, text, path, slot, use);
}

function mayReadEnv(part: TextPart): boolean {
  return part.kind === 'reference'
    ? part.root === 'env'
    : part.kind === 'expression' && /\benv\b/.test(part.source ?? '');
}

function noted(value: Value): Value {
  return {
    ...value,
    resolve(frame: Frame): unknown {
      const resolved = value.resolve(frame);
      if (typeof resolved === 'string') frame.run.variableTexts.add(resolved);
      return resolved;
    },
  };
}

function joined(values: readonly Value[]): Piece {
  return {
    present: true,
    shape: values.some(({ shape }) => isSealed(shape) || ('quotesSealed' in shape && shape.quotesSealed))
      ? { kind: 'string', quotesSealed: true }
      : STRING,
    source: sourceOf(values),
    resolve(frame: Frame): string {
      let text = '';
      for (const value of values) text += asText(value.resolve(frame));
      return text;
    },
  };
}

/** Gives null for a missing value, or nothing where null is not accepted and leaving it out is. */
function fitted(value: Piece, text: string, path: Path, slot: Slot, use: TemplateUse): Value {
  const mayBeMissing = value.shape.kind === 'union' && mayBe(value.shape, 'null');
  const absent =
    (mayBeMissing ? slot.whenMissing : undefined) ??
    (slot.optional && !mayBe(slot.shape, 'null') ? undefined : null);
  const validates = use.validates && slot.shape.kind !== 'unknown';
  if (value.present && absent === null && !validates) return value;
  return {
    shape: value.shape,
    source: value.source,
    resolve(frame: Frame): unknown {
      const resolved = value.resolve(frame) ?? absent;
      const flaw = validates && resolved !== undefined ? flawOf(resolved, slot.shape) : undefined;
      if (flaw === undefined) return resolved;
      const place = use.position.file.reporter.locate({ path });
      throw valueError(
        'INVALID_VALUE',
        `\`${text.trim()}\` ${flaw}`,
        place,
        value.source === 'input' && frame.values.fromCaller,
      );
    },
  };
}

function compilePart(part: TextPart, text: string, path: Path, { position, allowsEnv }: TemplateUse): Piece {
  if (part.kind === 'text') return constant(part.text);
  if (part.kind === 'expression') return compileEmbedded(part.source, part, path, position, allowsEnv);
  const reference = compileReference(
    {
      root: part.root,
      path: part.path,
      text: text.slice(part.start, part.end),
      place: { path, within: part },
      allowsEnv,
    },
    position,
  );
  const fromInput = part.root === 'input';
  if (position.sure && (fromInput ? reference.unchecked : part.root === 'env'))
    position.file.preflights.push(reference.read);
  return {
    shape: reference.shape,
    source: fromInput ? 'input' : 'run',
    resolve: reference.read,
    present: !reference.optional,
  };
}

function fixFor(given: Shape, wanted: Shape): string {
  const object = optionsOf(given).find((option) => option.kind === 'object');
  const fitting = [...(object?.fields ?? [])].filter(
    ([, { shape }]) => shape.kind !== 'unknown' && !misfitOf(shape, wanted),
  );
  const [name] = (fitting.length === 1 ? fitting[0] : fitting.find(([key]) => key === 'text')) ?? [];
  if (name !== undefined) return `did you mean its field \`${name}\`?`;
  if (object && mayBe(wanted, 'object')) return 'write the fields out one by one';
  if (mayBe(given, 'string') && mayBe(wanted, 'number')) return '`${{ double(…) }}` reads a number from text';
  if (mayBe(wanted, 'string') && !mayBe(given, 'string'))
    return 'put words around it, and it is written as text';
  return 'check which value is meant';
}
