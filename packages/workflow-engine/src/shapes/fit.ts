import { compileSchema } from '@beddel/core-executor';
import { describeKind, describeShape } from './describe.ts';
import { kindOf, type ObjectShape, optionsOf, type Shape, type SingleShape } from './shape.ts';

/** Why a value cannot go somewhere. `at` leads to the part of it that is to blame. */
export interface Misfit {
  readonly at: readonly string[];
  readonly problem: string;
  /** It would fit, but for being a placeholder that nothing opens there. */
  readonly staysSealed?: boolean;
}

/** What becomes of a placeholder at a place that is not marked: it is `text`, a module is `stuck` with it, or it is `opened`. */
export type Placeholders = 'text' | 'stuck' | 'opened';

/**
 * Gives a reason if no value of `given` can fit `wanted`. That a value may be null or missing is
 * neither held against it nor counted in its favour.
 */
export function misfitOf(
  given: Shape,
  wanted: Shape,
  placeholders: Placeholders = 'text',
): Misfit | undefined {
  if (given.kind === 'unknown' || wanted.kind === 'unknown' || given === wanted) return undefined;
  const present = given.kind === 'union' ? given.options.filter((option) => option.kind !== 'null') : [given];
  let closest: Misfit | undefined;
  for (const option of present) {
    for (const target of optionsOf(wanted)) {
      const misfit = misfitOfOption(option, target, target.opens ? 'opened' : placeholders);
      if (misfit === undefined) return undefined;
      closest ??= misfit ?? undefined;
    }
  }
  if (present.length === 0) return undefined;
  return closest ?? mismatch({ kind: 'union', options: present }, wanted);
}

function mismatch(given: Shape, wanted: Shape): Misfit {
  return { at: [], problem: `is ${describeShape(given)}, but must be ${describeShape(wanted)}` };
}

/** Null if they are not even of one kind. */
function misfitOfOption(
  given: SingleShape,
  wanted: SingleShape,
  placeholders: Placeholders,
): Misfit | null | undefined {
  if (given.sealed && placeholders === 'opened') return misfitOf(given.sealed, wanted, placeholders);
  if ((given.sealed || given.quotesSealed) && placeholders !== 'text') {
    const problem = given.sealed
      ? 'is sensitive, and is never opened here'
      : 'has a sensitive value within other text, where it is never opened';
    return { at: [], problem, staysSealed: true };
  }
  if (given.kind === 'object' && wanted.kind === 'object') return misfitOfObject(given, wanted, placeholders);
  if (given.kind === 'list' && wanted.kind === 'list')
    return under('0', misfitOf(given.item, wanted.item, placeholders));
  if (given.kind !== wanted.kind) return null;
  const values = 'values' in given ? given.values : undefined;
  const allowed = 'values' in wanted ? wanted.values : undefined;
  return values && allowed && !values.some((value) => allowed.includes(value))
    ? mismatch(given, wanted)
    : undefined;
}

function misfitOfObject(
  given: ObjectShape,
  wanted: ObjectShape,
  placeholders: Placeholders,
): Misfit | undefined {
  for (const [name, target] of wanted.fields) {
    const field = given.fields.get(name);
    if (!field && !target.optional && !given.rest)
      return { at: [], problem: `lacks the required field \`${name}\`` };
    const misfit = field && misfitOf(field.shape, target.shape, placeholders);
    if (misfit && (misfit.staysSealed || !(field.optional && target.optional))) return under(name, misfit);
  }
  if (!wanted.strict) return undefined;
  for (const [name, field] of given.fields) {
    if (!field.optional && !wanted.fields.has(name)) {
      return { at: [], problem: `has the field \`${name}\`, which is not allowed there` };
    }
  }
  return undefined;
}

function under(key: string, misfit: Misfit | undefined): Misfit | undefined {
  return misfit && { ...misfit, at: [key, ...misfit.at] };
}

/** What is wrong with an actual value, leaving aside what is inside it. Never quotes the value. */
export function flawOf(value: unknown, wanted: Shape): string | undefined {
  if (wanted.kind === 'unknown') return undefined;
  const kind = kindOf(value);
  let flaw: string | undefined;
  for (const option of optionsOf(wanted)) {
    if (option.kind !== kind) continue;
    if ('values' in option && option.values && !option.values.includes(value)) {
      flaw ??= `must be ${describeShape(wanted)}`;
      continue;
    }
    const outcome =
      'rules' in option && option.rules ? compileSchema(option.rules).validate(value) : undefined;
    const broken = outcome && 'errors' in outcome ? outcome.errors?.[0] : undefined;
    if (!broken) return undefined;
    flaw ??= broken.message;
  }
  return flaw ?? `must be ${describeShape(wanted)}, not ${describeKind(kind)}`;
}
