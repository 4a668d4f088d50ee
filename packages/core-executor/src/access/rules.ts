import type { DecidingRule } from '../errors/call-errors.ts';
import { ACLRuleError, type Path } from '../errors/definition-errors.ts';
import { isRecord } from '../records.ts';
import { didYouMean, nearest, suggest } from '../text/nearest.ts';
import { type ACLConditions, type Condition, compileConditions } from './conditions.ts';
import { compilePatterns, type Matcher } from './patterns.ts';

export type ACLEffect = 'allow' | 'deny';

export interface ACLRule {
  readonly callers: readonly string[];
  readonly targets: readonly string[];
  readonly effect: ACLEffect;
  readonly description?: string | null;
  readonly conditions?: ACLConditions | null;
}

export interface ACLDecision {
  readonly allowed: boolean;
  readonly rule: Readonly<DecidingRule>;
}

export interface CompiledRule extends ACLDecision {
  readonly callers: Matcher;
  readonly targets: Matcher;
  readonly condition: Condition | undefined;
}

const KEYS: readonly string[] = ['callers', 'targets', 'effect', 'description', 'conditions'];

/** Nothing in a rule is ignored: a misspelt condition would otherwise open it to everyone. */
export function compileRule(rule: unknown, index: number): CompiledRule {
  if (!isRecord(rule))
    throw new ACLRuleError([index], 'a rule is a map with `callers`, `targets` and `effect`');
  for (const key of Object.keys(rule)) {
    if (KEYS.includes(key)) continue;
    const condition = nearest(key, ['roles', 'identity_types', 'max_call_depth']);
    const help = condition ? `\`${condition}\` goes under \`conditions\`` : suggest(key, KEYS);
    throw new ACLRuleError([index, key], `unknown key \`${key}\``, help);
  }
  const { description, conditions } = rule;
  if (typeof (description ?? '') !== 'string') {
    throw new ACLRuleError([index, 'description'], '`description` must be text');
  }
  const unconditional = isRecord(conditions)
    ? Object.keys(conditions).length === 0
    : (conditions ?? null) === null;
  return {
    callers: compilePatterns(rule.callers, 'callers', [index, 'callers']),
    targets: compilePatterns(rule.targets, 'targets', [index, 'targets']),
    allowed: isAllow(rule.effect, 'the effect', [index, 'effect']),
    condition: unconditional ? undefined : compileConditions(conditions, [index, 'conditions']),
    rule: Object.freeze(description ? { index, description: String(description) } : { index }),
  };
}

export function isAllow(effect: unknown, subject: string, path: Path): boolean {
  if (effect === 'allow' || effect === 'deny') return effect === 'allow';
  throw new ACLRuleError(
    path,
    `${subject} must be \`allow\` or \`deny\``,
    didYouMean(String(effect), ['allow', 'deny']),
  );
}
