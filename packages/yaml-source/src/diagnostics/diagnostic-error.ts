import { ModuleError } from '@beddel/core-executor';
import type { Diagnostic } from './diagnostic.ts';
import { renderDiagnostic } from './render.ts';

/** What is wrong with a file. The message quotes the file, so it is for logs and never for a client. */
export class DiagnosticError extends ModuleError {
  static override readonly errorName: string = 'DiagnosticError';

  readonly diagnostics: readonly Diagnostic[];

  constructor(
    diagnostics: readonly Diagnostic[],
    code: string = 'YAML_INVALID',
    options?: { cause?: unknown },
  ) {
    super(code, diagnostics.map((diagnostic) => renderDiagnostic(diagnostic)).join('\n\n'), {}, options);
    this.diagnostics = diagnostics;
    // Node prints enumerable properties under an uncaught error, which would say everything twice.
    Object.defineProperty(this, 'diagnostics', { enumerable: false });
  }
}
