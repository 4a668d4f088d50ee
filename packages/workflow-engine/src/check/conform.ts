import { nearest } from '@beddel/core-executor';
import type { Path } from '@beddel/yaml-source';
import { describeShape, suggest } from '../shapes/describe.ts';
import { flawOf } from '../shapes/fit.ts';
import { mayBe } from '../shapes/member.ts';
import {
  isRecord,
  kindOf,
  type ObjectShape,
  optionsOf,
  type Shape,
  type SingleShape,
} from '../shapes/shape.ts';
import { isTemplate } from '../text/parse-text.ts';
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
  const problems: Problem[] = [];
  const kept = visit(value, shape, path, { ...settings, problems, top: path });
  for (const problem of problems) reporter.error(...problem);
  return kept;
}

interface Walk extends ConformSettings {
  readonly problems: Problem[];
  readonly top: Path;
}

function visit(value: unknown, shape: Shape, path: Path, walk: Walk): unknown {
  if (shape.kind === 'unknown') return value;
  const options = optionsOf(shape);
  if (typeof value === 'string' && !walk.verbatim && isTemplate(value)) {
    if (
      !options.every((option) => option.literal || option.kind === 'object') ||
      !options.some((option) => option.literal)
    ) {
      return value;
    }
    const help = keysHint(shape) ?? 'it is read once, when the file is loaded';
    walk.problems.push([
      { path },
      'not-literal',
      `${nameOf(path)} must be written out, not a reference`,
      help,
    ]);
    return undefined;
  }

  const flaw = flawOf(value, shape);
  if (flaw !== undefined) {
    const code = mayBe(shape, kindOf(value)) ? 'invalid-value' : 'wrong-type';
    walk.problems.push([{ path }, code, `${nameOf(path)} ${flaw}`, fixFor(value, shape)]);
    return undefined;
  }
  if (typeof value !== 'object' || value === null) return value;

  const kind = kindOf(value);
  const candidates = options.filter((option) => option.kind === kind);
  if (candidates.length === 1) return visitInside(value, candidates[0] as SingleShape, path, walk);
  const tries = candidates.map((option) => {
    const problems: Problem[] = [];
    return { problems, kept: visitInside(value, option, path, { ...walk, problems }) };
  });
  const closest = tries.reduce((best, each) => (each.problems.length < best.problems.length ? each : best));
  for (const problem of closest.problems) walk.problems.push(problem);
  return closest.kept;
}

function visitInside(value: object, shape: SingleShape, path: Path, walk: Walk): unknown {
  if (shape.kind === 'object' && isRecord(value)) return visitObject(value, shape, path, walk);
  if (shape.kind !== 'list' || shape.item.kind === 'unknown' || !Array.isArray(value)) return value;
  return value.map((item, index) => visit(item, shape.item, [...path, index], walk));
}

function visitObject(value: Record<string, unknown>, shape: ObjectShape, path: Path, walk: Walk): unknown {
  if (shape.fields.size === 0 && shape.rest?.kind === 'unknown') return value;
  const kept: [string, unknown][] = [];
  const misspelt = new Set<string | undefined>();
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue;
    const at = [...path, key];
    const expected = shape.fields.get(key)?.shape ?? shape.rest;
    if (expected) {
      const checked = visit(item, expected, at, walk);
      if (checked !== undefined) kept.push([key, checked]);
      continue;
    }
    const known = [...shape.fields.keys()];
    misspelt.add(nearest(key, known));
    walk.problems.push(
      walk.inputOf
        ? [
            { path: at, within: 'key' },
            'unknown-field',
            `\`${walk.inputOf}\` takes no \`${key}\``,
            suggest(key, known, 'fields'),
          ]
        : [
            { path: at, within: 'key' },
            'unknown-key',
            `unknown key \`${key}\``,
            (path === walk.top && walk.homeOf?.(key)) || suggest(key, known, 'keys here'),
          ],
    );
  }

  if (!(walk.partial && path === walk.top)) {
    for (const [key, field] of shape.fields) {
      if (field.optional || misspelt.has(key) || (Object.hasOwn(value, key) && value[key] !== undefined))
        continue;
      const help =
        field.shape.kind === 'unknown' ? `add \`${key}\`` : `add \`${key}\`: ${describeShape(field.shape)}`;
      walk.problems.push(
        walk.inputOf
          ? [{ path, within: 'key' }, 'missing-input', `\`${walk.inputOf}\` needs \`${key}\``, help]
          : [{ path, within: 'key' }, 'missing-key', `${nameOf(path)} needs \`${key}\``, help],
      );
    }
  }
  return Object.fromEntries(kept);
}

function nameOf(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'the file';
  return typeof last === 'number' ? `item ${last + 1} of ${nameOf(path.slice(0, -1))}` : `\`${last}\``;
}

function keysHint(shape: Shape): string | undefined {
  const required =
    shape.kind === 'object' ? [...shape.fields].find(([, { optional }]) => !optional) : undefined;
  return required && `it takes keys: write it under \`${required[0]}\``;
}

function fixFor(value: unknown, shape: Shape): string | undefined {
  if (value !== null && typeof value !== 'object' && keysHint(shape)) return keysHint(shape);
  if (value === null) return 'nothing follows the key: give it a value, or remove it';
  if (typeof value === 'object')
    return mayBe(shape, 'list') ? 'start each item of a list with `- `' : undefined;
  if (typeof value !== 'string')
    return mayBe(shape, 'string') && !mayBe(shape, kindOf(value)) ? 'put it in quotes' : undefined;

  if (mayBe(shape, 'boolean') && /^(?:true|false|yes|no|on|off)$/i.test(value)) {
    return `write \`${/^(?:true|yes|on)$/i.test(value)}\`, without quotes`;
  }
  if (mayBe(shape, 'number') && value.trim() !== '' && Number.isFinite(Number(value)))
    return 'remove the quotes';
  const allowed = optionsOf(shape).flatMap((option) => ('values' in option ? (option.values ?? []) : []));
  const likely = nearest(value, allowed.map(String));
  if (likely !== undefined) return `did you mean \`${likely}\`?`;
  return mayBe(shape, 'list') ? `for a list of one, write \`[${value}]\`` : undefined;
}
