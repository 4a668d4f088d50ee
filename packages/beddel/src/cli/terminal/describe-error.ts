import { ModuleError } from '@beddel/core-executor';
import { toJson } from '@beddel/core-executor/internal';
import { DiagnosticError } from '@beddel/yaml-source';
import { asText } from './formats.ts';
import { paint, printable } from './style.ts';

/** A stack frame in Node or in a package, which tells the app's author nothing. */
const FOREIGN_FRAME = /^\s+at .*(?:node:|[\\/](?:node_modules|dist)[\\/]|<anonymous>\))/;

/** An error and its causes, for the person who started the command. Nothing is held back as it is from a client. */
export function describeError(error: unknown): string {
  if (DiagnosticError.isInstance(error)) return asText(error.diagnostics, process.stderr).trimEnd();
  const causes = new Set([error]);
  for (const each of causes) if (each instanceof Error && each.cause !== undefined) causes.add(each.cause);

  const told = printable([...causes].map(tell).join('\n  caused by: '));
  return ModuleError.isInstance(error) ? `${paint(['bold', 'red'], `error[${error.code}]`)}: ${told}` : told;
}

function tell(error: unknown): string {
  if (ModuleError.isInstance(error)) return error.message;
  if (!(error instanceof Error)) return typeof error === 'object' ? toJson(error) : String(error);
  const lines = (error.stack ?? String(error)).split('\n');
  return lines.filter((line) => !FOREIGN_FRAME.test(line)).join('\n');
}
