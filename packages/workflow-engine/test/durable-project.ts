import { createIdentity } from '@beddel/core-executor';
import { createBeddel } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { failureOf, project } from './project.ts';

export const customer = createIdentity({ id: 'u1' });
export const stranger = createIdentity({ id: 'u2' });
export const manager = createIdentity({ id: 'm1', roles: ['manager'] });

/** An app on a store, with no timer. `restart` gives another instance on the same store. */
export function durableProject(agents: Record<string, string | object>, options: any = {}) {
  const made = project(agents, { store: memoryStore(), scheduler: {}, ...options });
  const restart = (changes = {}) => createBeddel({ ...made.settings, ...changes });
  return { ...made, store: made.settings.store, restart };
}

/** The id of a run that has to wait. */
export async function waiting(run: Promise<unknown>): Promise<string> {
  const error = await failureOf(run);
  if (error.code !== 'RUN_WAITING') throw error;
  return error.runId;
}
