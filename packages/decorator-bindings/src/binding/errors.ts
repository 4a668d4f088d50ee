import { type Diagnostic, DiagnosticError } from '@beddel/yaml-source';

type Options = { cause?: unknown };

/** A file cannot be read, or has a wrong key, value, schema or id. */
export class BindingFileInvalidError extends DiagnosticError {
  static override readonly errorName: string = 'BindingFileInvalidError';

  constructor(diagnostics: readonly Diagnostic[], options?: Options) {
    super(diagnostics, 'BINDING_FILE_INVALID', options);
  }
}

/** A target is not written `module:export` or `module:Class.method`. */
export class BindingInvalidTargetError extends DiagnosticError {
  static override readonly errorName: string = 'BindingInvalidTargetError';

  constructor(diagnostics: readonly Diagnostic[], options?: Options) {
    super(diagnostics, 'BINDING_INVALID_TARGET', options);
  }
}

/** A target's file or package is missing, or threw while it was imported (see `cause`). */
export class BindingModuleNotFoundError extends DiagnosticError {
  static override readonly errorName: string = 'BindingModuleNotFoundError';

  constructor(diagnostics: readonly Diagnostic[], options?: Options) {
    super(diagnostics, 'BINDING_MODULE_NOT_FOUND', options);
  }
}

/** A target's module has no such export or method. */
export class BindingCallableNotFoundError extends DiagnosticError {
  static override readonly errorName: string = 'BindingCallableNotFoundError';

  constructor(diagnostics: readonly Diagnostic[], options?: Options) {
    super(diagnostics, 'BINDING_CALLABLE_NOT_FOUND', options);
  }
}

/** A target is not a function, or its class cannot be constructed. */
export class BindingNotCallableError extends DiagnosticError {
  static override readonly errorName: string = 'BindingNotCallableError';

  constructor(diagnostics: readonly Diagnostic[], options?: Options) {
    super(diagnostics, 'BINDING_NOT_CALLABLE', options);
  }
}

/** `auto_schema` or `schema_ref` finds no schemas. */
export class BindingSchemaMissingError extends DiagnosticError {
  static override readonly errorName: string = 'BindingSchemaMissingError';

  constructor(diagnostics: readonly Diagnostic[], options?: Options) {
    super(diagnostics, 'BINDING_SCHEMA_MISSING', options);
  }
}
