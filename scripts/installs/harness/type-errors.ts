import { join } from 'node:path';
import ts from 'typescript';

/** A strict compile with `skipLibCheck` off, for the app's files and ours. Other libraries answer for their own. */
export function typeErrors(folder: string, files: readonly string[], settings: object): string {
  const { options, errors } = ts.convertCompilerOptionsFromJson(
    {
      target: 'es2023',
      types: ['node'],
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedIndexedAccess: true,
      verbatimModuleSyntax: true,
      allowImportingTsExtensions: true,
      noEmit: true,
      skipLibCheck: false,
      ...settings,
    },
    folder,
  );
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => folder };
  const program = ts.createProgram(
    files.map((file) => join(folder, file)),
    options,
    host,
  );
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => !/node_modules\/(?!\.pnpm\/|beddel\/|@beddel\/)/.test(fileName));
  const diagnostics = [
    ...errors,
    ...program.getOptionsDiagnostics(),
    ...ours.flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]),
  ];
  return ts.formatDiagnostics(diagnostics, host);
}
