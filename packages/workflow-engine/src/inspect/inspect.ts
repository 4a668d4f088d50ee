import type { JsonSchema } from '@beddel/core-executor';
import { type Diagnostic, DiagnosticError } from '@beddel/yaml-source';
import type { BeddelOptions } from '../contract/app.ts';
import { Engine } from '../engine/engine.ts';
import { isError } from '../load/agent.ts';
import { toEditorSchema } from './editor-schema.ts';
import { toMermaid } from './mermaid.ts';
import { toTypeDeclarations } from './type-declarations.ts';

/** What can be told of an app's agents without running one. It comes from the load stage that runs use. */
export interface Inspection {
  /** The folder that the agents are read from. */
  readonly agentsPath: string;
  agentIds(): string[];
  /** What `app.check()` gives. */
  diagnostics(): Diagnostic[];
  /** Throws for an agent that is unknown or has errors. */
  mermaid(agentId: string): string;
  /** Needs no agent to be free of errors. */
  editorSchema(): JsonSchema;
  /** Throws if any agent has errors. */
  typeDeclarations(): string;
}

export async function inspect(options: BeddelOptions = {}): Promise<Inspection> {
  const engine = new Engine(options);
  const library = await engine.library();
  return {
    agentsPath: engine.agentsPath,
    agentIds: () => library.catalog.agents.names(),
    diagnostics: () => library.survey().diagnostics,
    mermaid: (agentId) => toMermaid(library.load(agentId, false).agent),
    editorSchema: () => toEditorSchema(library.catalog),
    typeDeclarations(): string {
      const { agents, diagnostics } = library.survey();
      const errors: Diagnostic[] = diagnostics.filter(isError);
      if (errors.length > 0) throw new DiagnosticError(errors, 'AGENT_INVALID');
      return toTypeDeclarations(agents);
    },
  };
}
