import { privateJson } from '../answer/private.ts';
import type { Exchange } from './route.ts';

export async function readRun({ app, id, identity }: Exchange): Promise<Response> {
  return privateJson(await app.runs.get(id, { identity }));
}

export async function cancelRun({ app, id, identity }: Exchange): Promise<Response> {
  return privateJson(await app.runs.cancel(id, { identity }));
}
