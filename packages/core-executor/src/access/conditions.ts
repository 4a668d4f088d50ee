import type { Identity } from '../context/identity.ts';
import { ACLRuleError, type Path } from '../errors/definition-errors.ts';
import { isRecord, isTextList } from '../records.ts';
import { suggest } from '../text/nearest.ts';

/** Every condition that is present must hold. */
export interface ACLConditions {
  /** The identity has at least one of these. */
  readonly roles?: readonly string[];
  readonly identity_types?: readonly string[];
  /** The call chain, with the target, is no longer than this. */
  readonly max_call_depth?: number;
  readonly $or?: readonly ACLConditions[];
  readonly $not?: ACLConditions;
}

export type Condition = (identity: Identity | null, depth: number) => boolean;

const KEYS: readonly string[] = ['roles', 'identity_types', 'max_call_depth', '$or', '$not'];
const MAX_PATH = 64;

export function compileConditions(conditions: unknown, path: Path): Condition {
  if (!isRecord(conditions) || Object.keys(conditions).length === 0) {
    throw new ACLRuleError(path, 'expected a map of conditions', 'write, for example, `{ roles: [admin] }`');
  }
  if (path.length > MAX_PATH)
    throw new ACLRuleError(path.slice(0, 2), 'the conditions are nested too deeply');
  return Object.entries(conditions)
    .map(([key, value]) => compileCondition(key, value, [...path, key]))
    .reduce((first, second) => (identity, depth) => first(identity, depth) && second(identity, depth));
}

function compileCondition(key: string, value: unknown, path: Path): Condition {
  switch (key) {
    case 'roles': {
      const roles = new Set(namesOf(key, value, path));
      return (identity) => identity !== null && holdsAny(identity.roles, roles);
    }
    case 'identity_types': {
      const types = namesOf(key, value, path);
      return (identity) => identity !== null && types.includes(identity.type);
    }
    case 'max_call_depth':
      if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) {
        throw new ACLRuleError(path, '`max_call_depth` must be a whole number, 0 or more');
      }
      return (_identity, depth) => depth <= value;
    case '$or': {
      if (!Array.isArray(value)) throw new ACLRuleError(path, '`$or` must be a list of conditions');
      const choices = value.map((choice, at) => compileConditions(choice, [...path, at]));
      return (identity, depth) => choices.some((holds) => holds(identity, depth));
    }
    case '$not': {
      const holds = compileConditions(value, path);
      return (identity, depth) => !holds(identity, depth);
    }
    default:
      throw new ACLRuleError(path, `unknown condition \`${key}\``, suggest(key, KEYS));
  }
}

/** By index: identities freeze their roles, and the methods of a frozen list are several times slower. */
function holdsAny(held: readonly string[], wanted: ReadonlySet<string>): boolean {
  for (let at = 0; at < held.length; at++) if (wanted.has(held[at] as string)) return true;
  return false;
}

function namesOf(key: string, value: unknown, path: Path): readonly string[] {
  if (isTextList(value)) return [...value];
  const help = typeof value === 'string' ? `write \`${key}: [${value}]\`` : undefined;
  throw new ACLRuleError(path, `\`${key}\` must be a list of names`, help);
}
