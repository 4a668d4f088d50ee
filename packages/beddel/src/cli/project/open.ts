import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Inspection } from '@beddel/workflow-engine';
import { inspect } from '../../app.ts';
import type { BeddelOptions } from '../../options.ts';
import { UsageError } from '../exit.ts';

/** The app's agents. A folder that has none is refused, since a wrong path would otherwise pass for a clean one. */
export async function openAgents(options: BeddelOptions): Promise<Inspection> {
  const inspection = await inspect(options);
  if (inspection.agentIds().length > 0) return inspection;

  const folder = resolve(inspection.agentsPath);
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    throw new UsageError(
      `${folder} has no agents`,
      'an agent is a .yaml or .yml file directly in the folder',
    );
  }
  if (found) throw new UsageError(`${folder} is not a folder`, 'name the folder that the agents are in');
  const help = "run this in the app's folder, or set `agentsPath` in beddel.config.ts";
  throw new UsageError(`there is no folder ${folder}`, help);
}
