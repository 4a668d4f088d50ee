import { nearest } from '@beddel/core-executor';
import type { Path } from '@beddel/yaml-source';
import { valueError } from '../contract/errors.ts';
import type { Frame } from '../contract/frame.ts';
import type { Value } from '../contract/step-type.ts';
import { flawOf, misfitOf } from '../shapes/fit.ts';
import { itemOf, mayBe, memberOf } from '../shapes/member.ts';
import {
  type Field,
  isRecord,
  kindOf,
  listShape,
  optionsOf,
  type ScalarShape,
  type Shape,
  STRING,
  UNKNOWN,
  unionShape,
} from '../shapes/shape.ts';
import { asText, type Mention, parseText, ROOTS, type TextPart } from '../text/parse-text.ts';
import { compileEmbedded } from './expression.ts';
import type { Position } from './file-check.ts';
import { compileReference } from './reference.ts';

export interface TemplateUse {
  readonly position: Position;
  readonly allowsEnv: boolean;
  /** Whether resolved values are held to what is expected of them. Off where the executor will do it. */
  readonly validates: boolean;
}

/** Where a value goes. */
export interface Slot {
  readonly shape: Shape;
  /** Whether it may be left out. */
  readonly optional: boolean;
}

export const ANYWHERE: Slot = { shape: UNKNOWN, optional: false };

/** Compiles a YAML value into a closure, and checks each reference in it against the place that it fills. */
export function compileValue(written: unknown, path: Path, slot: Slot, use: TemplateUse): Value {
  if (typeof written === 'string' && written.includes('$') && !use.position.file.verbatim) {
    return compileText(written, path, slot, use);
  }
  if (Array.isArray(written)) return compileList(written, path, slot, use);
  if (isRecord(written) && isPlain(written)) return compileObject(written, path, slot, use);
  return constant(written);
}

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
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
  const misfit = misfitOf(value.shape, slot.shape);
  if (misfit) {
    const subject = value === only ? `\`${[text.trim(), ...misfit.at].join('.')}\`` : 'this';
    reporter.error(
      { path },
      'type-mismatch',
      `${subject} ${misfit.problem}`,
      fixFor(value.shape, slot.shape),
    );
  }
  return fitted(value, text, path, slot, use);
}

function joined(values: readonly Value[]): Value {
  return {
    shape: STRING,
    source: sourceOf(values),
    resolve(frame: Frame): string {
      let text = '';
      for (const value of values) text += asText(value.resolve(frame));
      return text;
    },
  };
}

/** Gives null for a missing value, or nothing where null is not accepted and leaving it out is. */
function fitted(value: Value, text: string, path: Path, slot: Slot, use: TemplateUse): Value {
  const absent = slot.optional && !mayBe(slot.shape, 'null') ? undefined : null;
  const validates = use.validates && slot.shape.kind !== 'unknown';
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

function compilePart(part: TextPart, text: string, path: Path, { position, allowsEnv }: TemplateUse): Value {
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
  return { shape: reference.shape, source: fromInput ? 'input' : 'run', resolve: reference.read };
}

/** A `$name` that is no reference stays text, unless it was plainly meant as one. */
function checkMention(mention: Mention, text: string, path: Path, { file }: Position): void {
  const place = { path, within: mention };
  const written = text.slice(mention.start + 1, mention.end);
  if (file.outline.named(mention.root).length > 0) {
    const help = `write \`$stepResult.${written}\`, or \`$$${written}\` if it is meant as text`;
    file.reporter.error(
      place,
      'bare-reference',
      `\`$${written}\` names a step, but is not a reference`,
      help,
    );
    return;
  }
  const likely = mention.path.length > 0 ? nearest(mention.root, ROOTS) : undefined;
  if (likely)
    file.reporter.warn(
      place,
      'not-a-reference',
      `\`$${written}\` stays as text`,
      `did you mean \`$${likely}\`?`,
    );
}

function fixFor(given: Shape, wanted: Shape): string {
  const object = optionsOf(given).find((option) => option.kind === 'object');
  const fitting = [...(object?.fields ?? [])].find(
    ([, { shape }]) => shape.kind !== 'unknown' && !misfitOf(shape, wanted),
  );
  if (fitting) return `did you mean its field \`${fitting[0]}\`?`;
  if (object && mayBe(wanted, 'object')) return 'write the fields out one by one';
  if (mayBe(given, 'string') && mayBe(wanted, 'number')) return '`${{ double(…) }}` reads a number from text';
  if (mayBe(wanted, 'string') && !mayBe(given, 'string'))
    return 'a reference keeps its type unless there is text around it';
  return 'check which value is meant';
}
