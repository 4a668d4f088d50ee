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

/** Its own shortlist is for calls that no module makes. */
interface Target extends Shortlist {
  readonly rules: readonly CompiledRule[];
  readonly byCaller: Map<string, Shortlist>;
}

const MAX_SHORTLISTS = 50_000;

/** Who may call what. The first rule that matches decides. */
export class ACL {
  readonly #rules: readonly CompiledRule[];
  readonly #fallback: ACLDecision;
  readonly #targets = new Map<string, Target>();
  #shortlists = 0;

  /** Throws `ACLRuleError` for a rule that cannot mean what it says. */
  constructor(rules: readonly ACLRule[], defaultEffect: ACLEffect = 'deny') {
    if (!Array.isArray(rules)) throw new ACLRuleError([], 'the rules must be a list');
    this.#rules = Array.from(rules, compileRule);
    const allowed = isAllow(defaultEffect, 'the default effect', []);
    this.#fallback = { allowed, rule: Object.freeze({ index: undefined }) };
  }

  /** `context` is the target's own. Without one, no rule with conditions matches. */
  check(callerId: string | null, targetId: string, context?: Context): boolean {
    return this.decide(callerId, targetId, context).allowed;
  }

  /** Like `check`, and names the deciding rule. */
  decide(callerId: string | null, targetId: string, context?: Context): ACLDecision {
    const identity = context?.identity ?? null;
    const shortlist = this.shortlist(callerId, targetId);
    const rules = identity?.type === 'system' ? shortlist.system : shortlist.others;
    for (let at = 0; at < rules.length; at++) {
      const rule = rules[at] as CompiledRule;
      if (rule.condition === undefined || (context && rule.condition(identity, context.depth))) return rule;
    }
    return this.#fallback;
  }

  /** False only if it is certain that no identity, at no depth, is allowed this call. */
  couldAllow(callerId: string | null, targetId: string): boolean {
    const { system, others } = this.shortlist(callerId, targetId);
    return [system, others].some(
      (rules) =>
        (rules.find((rule) => rule.allowed || rule.condition === undefined) ?? this.#fallback).allowed,
    );
  }

  /** Patterns are matched once per caller and target, so a call costs the same under 10 rules or 10,000. */
  private shortlist(callerId: string | null, targetId: string): Shortlist {
    const target = this.#targets.get(targetId) ?? this.addTarget(targetId);
    if (callerId === null) return target;
    return target.byCaller.get(callerId) ?? this.addCaller(callerId, target);
  }

  private addTarget(targetId: string): Target {
    const rules = this.#rules.filter((rule) => rule.targets(targetId, false));
    const { system, others } = this.narrow(rules, EXTERNAL);
    const target = { system, others, rules, byCaller: new Map() };
    this.#targets.set(targetId, target);
    return target;
  }

  private addCaller(callerId: string, target: Target): Shortlist {
    const shortlist = this.narrow(target.rules, callerId);
    target.byCaller.set(callerId, shortlist);
    return shortlist;
  }

  private narrow(rules: readonly CompiledRule[], callerId: string): Shortlist {
    if (++this.#shortlists > MAX_SHORTLISTS) {
      this.#targets.clear();
      this.#shortlists = 1;
    }
    return {
      system: rules.filter((rule) => rule.callers(callerId, true)),
      others: rules.filter((rule) => rule.callers(callerId, false)),
    };
  }
}
