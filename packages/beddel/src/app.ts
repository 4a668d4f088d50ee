import {
  WorkflowExecutor as BareWorkflowExecutor,
  type Beddel,
  createBeddel as createBareBeddel,
  type Inspection,
  inspect as inspectBare,
  type ParsedYaml,
} from '@beddel/workflow-engine';
import { withDefaults } from './defaults/with-defaults.ts';
import type { BeddelOptions } from './options.ts';

/** Runs a folder of agents, with the llm steps and all that has been registered. */
export function createBeddel(options: BeddelOptions = {}): Beddel {
  return createBareBeddel(withDefaults(options));
}

/** Runs one loaded agent, with the same defaults as `createBeddel`. */
export class WorkflowExecutor extends BareWorkflowExecutor {
  constructor(yaml: ParsedYaml, options: BeddelOptions = {}) {
    super(yaml, withDefaults(options));
  }
}

/** Describes a folder of agents without running one, with the same defaults as `createBeddel`. */
export async function inspect(options: BeddelOptions = {}): Promise<Inspection> {
  return inspectBare(withDefaults(options));
}
