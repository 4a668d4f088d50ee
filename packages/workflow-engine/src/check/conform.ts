import { nearest } from '@beddel/core-executor/internal';
import type { Path } from '@beddel/yaml-source';
import { describeShape, suggest } from '../shapes/describe.ts';
import { flawOf } from '../shapes/fit.ts';
import { mayBe } from '../shapes/member.ts';
import { kindOf, type ObjectShape, type Shape, type SingleShape, UNKNOWN } from '../shapes/shape.ts';
import { isTemplate } from '../text/parse-text.ts';
import { fixFor, keysHint, nameOf } from './literal-hints.ts';
import type { Reporter } from './reporter.ts';

type Problem = Parameters<Reporter['error']>;

export interface ConformSettings {
  /** Whose input this is. Without it, the keys are the language's own. */
  readonly inputOf?: string | undefined;
  /** Lets the outermost object leave out required fields. */
  readonly partial?: boolean | undefined;
  /** Where a key that is unknown here does belong, if it belongs nearby. */
  homeOf?(key: string): string | undefined;
  /** No text is a template. */
  readonly verbatim?: boolean | undefined;
}

/**
 * Holds the literal parts of a YAML value to a shape, and gives the value without the parts that broke
 * it. References are let through: `compileValue` checks them, once it knows their types.
 */
export function conform(
  value: unknown,
  shape: Shape,
  path: Path,
  reporter: Reporter,
  settings: ConformSettings = {},
): unknown {
  const walk = new Walk(path, settings);
  const kept = walk.visit(value, shape);
  for (const problem of walk.problems) reporter.error(...problem);
  return kept;
}

/** A correct value, which is the usual kind, is walked without a copy of it or of a path being made. */
class Walk {
  readonly problems: Problem[] = [];
  readonly #top: Path;
  readonly #keys: (string | number)[] = [];
  readonly #settings: ConformSettings;

  constructor(top: Path, settings: ConformSettings) {
    this.#top = top;
    this.#settings = settings;
  }

  visit(value: unknown, shape: Shape): unknown {
    if (shape.kind === 'unknown') return value;
    const flaw = flawOf(value, shape);
    const mayMatter =
      typeof value === 'string' && !this.#settings.verbatim && (flaw !== undefined || isLiteral(shape));
    if (mayMatter && isTemplate(value)) return isLiteral(shape) ? this.#refuseReference(shape) : value;
    if (flaw !== undefined) return this.#refuse(value, shape, flaw);
    if (typeof value !== 'object' || value === null) return value;
    return shape.kind === 'union'
      ? this.#visitClosest(value, shape.options)
      : this.#visitInside(value, shape);
  }

  /** Of several alternatives, the one that the value is most like is the one that was meant. */
  #visitClosest(value: object, options: readonly SingleShape[]): unknown {
    const kind = kindOf(value);
    const before = this.problems.length;
    let closest: { kept: unknown; problems: Problem[] } | undefined;
    for (const option of options) {
      if (option.kind !== kind) continue;
      const kept = this.#visitInside(value, option);
      if (this.problems.length === before) return kept;
      const problems = this.problems.splice(before);
      if (!closest || problems.length < closest.problems.length) closest = { kept, problems };
    }
    for (const problem of closest?.problems ?? []) this.problems.push(problem);
    return closest?.kept;
  }

  #visitInside(value: object, shape: SingleShape): unknown {
    if (shape.kind === 'object') return this.#visitObject(value as Record<string, unknown>, shape);
    if (shape.kind !== 'list' || shape.item.kind === 'unknown') return value;
    return (value as unknown[]).map((item, index) => this.#visitAt(index, item, shape.item));
  }

  #visitAt(key: string | number, value: unknown, shape: Shape): unknown {
    this.#keys.push(key);
    const kept = this.visit(value, shape);
    this.#keys.pop();
    return kept;
  }

  #visitObject(value: Record<string, unknown>, shape: ObjectShape): unknown {
    if (shape.fields.size === 0 && shape.rest?.kind === 'unknown') return value;
    let kept = value;
    let misspelt: (string | undefined)[] | undefined;
    for (const key of Object.keys(value)) {
      const item = value[key];
      if (item === undefined) continue;
      const expected = shape.fields.get(key)?.shape ?? shape.rest;
      const checked = expected && this.#visitAt(key, item, expected);
      if (checked === item) continue;
      if (!expected) {
        misspelt ??= [];
        misspelt.push(this.#refuseKey(key, shape));
      }
      if (kept === value) kept = { ...value };
      if (checked === undefined) delete kept[key];
      else kept[key] = checked;
    }
    if (this.#settings.partial && this.#keys.length === 0) return kept;
    for (const key of requiredOf(shape)) {
      if (!(Object.hasOwn(value, key) && value[key] !== undefined) && !misspelt?.includes(key))
        this.#miss(key, shape);
    }
    return kept;
  }

  #path(): Path {
    return [...this.#top, ...this.#keys];
  }

  #refuse(value: unknown, shape: Shape, flaw: string): undefined {
    const path = this.#path();
    const code = mayBe(shape, kindOf(value)) ? 'invalid-value' : 'wrong-type';
    this.problems.push([{ path }, code, `${nameOf(path)} ${flaw}`, fixFor(value, shape)]);
  }

  #refuseReference(shape: Shape): undefined {
    const path = this.#path();
    const help = keysHint(shape) ?? 'it is read once, when the file is loaded';
    this.problems.push([
      { path },
      'not-literal',
      `${nameOf(path)} must be written out, not a reference`,
      help,
    ]);
  }

  /** Gives the key that was probably meant. */
  #refuseKey(key: string, shape: ObjectShape): string | undefined {
    const { inputOf, homeOf } = this.#settings;
    const known = [...shape.fields.keys()];
    const place = { path: [...this.#path(), key], within: 'key' } as const;
    const home = this.#keys.length === 0 ? homeOf?.(key) : undefined;
    this.problems.push(
      inputOf
        ? [place, 'unknown-field', `\`${inputOf}\` takes no \`${key}\``, suggest(key, known, 'fields')]
        : [place, 'unknown-key', `unknown key \`${key}\``, home ?? suggest(key, known, 'keys here')],
    );
    return nearest(key, known);
  }

  #miss(key: string, { fields }: ObjectShape): void {
    const { inputOf } = this.#settings;
    const path = this.#path();
    const shape = fields.get(key)?.shape ?? UNKNOWN;
    const help = shape.kind === 'unknown' ? `add \`${key}\`` : `add \`${key}\`: ${describeShape(shape)}`;
    const message = `${inputOf ? `\`${inputOf}\`` : nameOf(path)} needs \`${key}\``;
    this.problems.push([{ path, within: 'key' }, inputOf ? 'missing-input' : 'missing-key', message, help]);
  }
}

/** An object that is not itself marked cannot be a reference's to fill where its alternatives are names. */
function isLiteral(shape: Shape): boolean {
  if (shape.kind !== 'union') return shape.kind !== 'unknown' && shape.literal === true;
  const { options } = shape;
  return (
    options.some(({ literal }) => literal) &&
    options.every(({ literal, kind }) => literal || kind === 'object')
  );
}

const required: WeakMap<ObjectShape, readonly string[]> = new WeakMap();

function requiredOf(shape: ObjectShape): readonly string[] {
  let names = required.get(shape);
  if (!names) {
    names = [...shape.fields].filter(([, { optional }]) => !optional).map(([name]) => name);
    required.set(shape, names);
  }
  return names;
}
