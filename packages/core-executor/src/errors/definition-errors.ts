import { ModuleError } from './module-error.ts';

export type Path = readonly (string | number)[];

/** A mistake in something that was written by hand, with its place, so that a loader can point to the line. */
abstract class DefinitionError extends ModuleError {
  readonly path: (string | number)[];
  /** What is wrong, without the place or the help. */
  readonly problem: string;
  readonly help: string | undefined;

  constructor(code: string, subject: string, path: Path, problem: string, help: string | undefined) {
    const place = path.length > 0 ? ` at /${path.join('/')}` : '';
    super(code, `Invalid ${subject}${place}: ${problem}${help ? `; ${help}` : ''}`, { path, help });
    this.path = [...path];
    this.problem = problem;
    this.help = help;
  }
}

/** `path` leads into the schema. */
export class InvalidSchemaError extends DefinitionError {
  static override readonly errorName: string = 'InvalidSchemaError';

  constructor(path: Path, problem: string, help?: string) {
    super('INVALID_SCHEMA', 'schema', path, problem, help);
  }
}

/** `path` starts with the rule's index. */
export class ACLRuleError extends DefinitionError {
  static override readonly errorName: string = 'ACLRuleError';

  constructor(path: Path, problem: string, help?: string) {
    super('ACL_RULE_ERROR', 'ACL rule', path, problem, help);
  }
}
