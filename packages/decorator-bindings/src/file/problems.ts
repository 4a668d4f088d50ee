import type { Diagnostic, DiagnosticError } from '@beddel/yaml-source';

export type ErrorClass = new (
  diagnostics: readonly Diagnostic[],
  options?: { cause?: unknown },
) => DiagnosticError;

interface Problem {
  diagnostic: Diagnostic;
  as?: ErrorClass;
  cause?: unknown;
}

/** Gathers all that is wrong in one load, so that it is reported in one pass. */
export class Problems {
  readonly #found: Problem[] = [];
  readonly #fallback: ErrorClass;

  constructor(fallback: ErrorClass) {
    this.#fallback = fallback;
  }

  add(problem: Problem): void {
    this.#found.push(problem);
  }

  /** Throws one error with every diagnostic, file by file and line by line. The first decides its class. */
  throwIfAny(): void {
    const files = Map.groupBy(this.#found, ({ diagnostic }) => diagnostic.file);
    const sorted = [...files.values()].flatMap((inFile) =>
      inFile.sort((a, b) => a.diagnostic.line - b.diagnostic.line),
    );
    const [first] = sorted;
    if (first === undefined) return;
    // Text that several bindings share through an anchor is wrong only once.
    const distinct = new Map(
      sorted.map(({ diagnostic: d }) => [`${d.file}:${d.line}:${d.column} ${d.message}`, d] as const),
    );
    const cause = sorted.find((problem) => problem.cause !== undefined)?.cause;
    throw new (first.as ?? this.#fallback)([...distinct.values()], cause === undefined ? {} : { cause });
  }
}
