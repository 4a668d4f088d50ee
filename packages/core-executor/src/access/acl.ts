import type { Context } from '../context/context.ts';
import { ACLRuleError } from '../errors/definition-errors.ts';
import { EXTERNAL } from './patterns.ts';
import {
  type ACLDecision,
  type ACLEffect,
  type ACLRule,
  type CompiledRule,
  compileRule,
  isAllow,
} from './rules.ts';

/** The rules that can decide one caller's call of one target, in order. */
interface Shortlist {
  readonly system: readonly CompiledRule[];
  readonly others: readonly CompiledRule[];
}

interface Target {
  readonly rules: readonly CompiledRule[];
  readonly byCaller: Map<string, Shortlist>;
}

const MAX_SHORTLISTS = 50_000;

/** Who may call what. The first rule that matches decides. */
export class ACL {
  readonly #rules: readonly CompiledRule[];
  readonly #default: ACLDecision;
  readonly #targets = new Map<string, Target>();
  #shortlists = 0;

  /** Throws `ACLRuleError` for a rule that cannot mean what it says. */
  constructor(rules: readonly ACLRule[], defaultEffect: ACLEffect = 'deny') {
    if (!Array.isArray(rules)) throw new ACLRuleError([], 'the rules must be a list');
    this.#rules = Array.from(rules, compileRule);
    const allowed = isAllow(defaultEffect, 'the default effect', []);
    this.#default = { allowed, rule: Object.freeze({ index: undefined }) };
  }

  /** `context` is the target's own. Without one, no rule with conditions matches. */
  check(callerId: string | null, targetId: string, context?: Context): boolean {
    return this.decide(callerId, targetId, context).allowed;
  }

  /** Like `check`, and names the deciding rule. */
  decide(callerId: string | null, targetId: string, context?: Context): ACLDecision {
    const identity = context?.identity ?? null;
    const shortlist = this.#shortlist(callerId ?? EXTERNAL, targetId);
    for (const rule of identity?.type === 'system' ? shortlist.system : shortlist.others) {
      if (rule.condition === undefined || (context && rule.condition(identity, context.depth))) return rule;
    }
    return this.#default;
  }

  /** False only if it is certain that no identity, at no depth, is allowed this call. */
  couldAllow(callerId: string | null, targetId: string): boolean {
    const { system, others } = this.#shortlist(callerId ?? EXTERNAL, targetId);
    return [system, others].some(
      (rules) =>
        (rules.find((rule) => rule.allowed || rule.condition === undefined) ?? this.#default).allowed,
    );
  }

  /** Patterns are matched once per caller and target, so a call costs the same under 10 rules or 10,000. */
  #shortlist(callerId: string, targetId: string): Shortlist {
    return this.#targets.get(targetId)?.byCaller.get(callerId) ?? this.#narrow(callerId, targetId);
  }

  #narrow(callerId: string, targetId: string): Shortlist {
    if (++this.#shortlists > MAX_SHORTLISTS) {
      this.#targets.clear();
      this.#shortlists = 1;
    }
    const target = this.#targets.get(targetId) ?? {
      rules: this.#rules.filter((rule) => rule.targets(targetId, false)),
      byCaller: new Map<string, Shortlist>(),
    };
    const shortlist = {
      system: target.rules.filter((rule) => rule.callers(callerId, true)),
      others: target.rules.filter((rule) => rule.callers(callerId, false)),
    };
    this.#targets.set(targetId, target);
    target.byCaller.set(callerId, shortlist);
    return shortlist;
  }
}
