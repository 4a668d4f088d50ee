import { type Diagnostic, DiagnosticError } from '@beddel/yaml-source';
import type { BeddelOptions } from '../../options.ts';
import { openAgents } from './open.ts';

export interface Findings {
  readonly agents: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** What an agent would be blamed for only because the modules did not load. */
const NEED_MODULES: readonly string[] = ['unknown-module', 'unknown-tool'];

/** All that is wrong with an app's files. If its ACL or its bindings do not load, the rest is checked without them. */
export async function diagnose(options: BeddelOptions): Promise<Findings> {
  try {
    const inspection = await openAgents(options);
    return { agents: inspection.agentIds().length, diagnostics: inspection.diagnostics() };
  } catch (error) {
    if (!DiagnosticError.isInstance(error)) throw error;
    const broken = partThatThrew(error, options);
    if (options[broken] === undefined) throw error;
    const { agents, diagnostics } = await diagnose({ ...options, [broken]: undefined });
    const rest = diagnostics.filter(({ code }) => broken === 'acl' || !NEED_MODULES.includes(code));
    return { agents, diagnostics: [...error.diagnostics, ...rest] };
  }
}

function partThatThrew({ code }: DiagnosticError, { executor }: BeddelOptions): keyof BeddelOptions {
  if (executor !== undefined) return 'executor';
  return code === 'ACL_FILE_INVALID' ? 'acl' : 'bindings';
}
