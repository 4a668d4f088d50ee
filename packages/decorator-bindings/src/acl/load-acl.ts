import { ACL, type ACLRule, ACLRuleError } from '@beddel/core-executor';
import { type Diagnostic, DiagnosticError } from '@beddel/yaml-source';
import type { Field } from '../file/field.ts';
import { openYaml, pathOf } from '../file/open.ts';
import { Problems } from '../file/problems.ts';

class ACLFileError extends DiagnosticError {
  static override readonly errorName: string = 'ACLFileError';

  constructor(diagnostics: readonly Diagnostic[], options?: { cause?: unknown }) {
    super(diagnostics, 'ACL_FILE_INVALID', options);
  }
}

/** Reads an ACL from YAML, or throws a `DiagnosticError` that points to each bad rule. */
export function loadAcl(file: string | URL): ACL {
  const problems = new Problems(ACLFileError);
  const root = openYaml(pathOf(file), problems);
  const readable = root?.mapping(['rules', 'default_effect', 'version', 'description']) !== undefined;
  const rules = readable ? root?.required('rules').list()?.map(readRule) : undefined;
  const effect = readable ? root?.at('default_effect') : undefined;
  if (effect?.value !== 'allow' && effect?.value !== 'deny') effect?.expected('`allow` or `deny`');
  problems.throwIfAny();
  return new ACL(rules as ACLRule[], effect?.value === 'allow' ? 'allow' : 'deny');
}

/** `ACL` stops at the first bad rule, so each is tried alone. */
function readRule(field: Field): ACLRule {
  const rule = field.value as ACLRule;
  // Left empty, it would let the rule apply to everyone.
  const conditions = field.at('conditions');
  if (conditions.value === null) conditions.expected('a mapping with keys such as `roles`');
  try {
    new ACL([rule]);
  } catch (error) {
    if (!ACLRuleError.isInstance(error)) throw error;
    field.refuse('invalid-rule', { path: error.path.slice(1), problem: error.problem, help: error.help });
  }
  return rule;
}
