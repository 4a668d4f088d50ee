import { privateJson } from '../answer/private.ts';
import type { Exchange } from './route.ts';

/** A `POST`, since it uses the value up: no prefetch or link preview may do that. */
export async function revealSealed({ app, id, identity }: Exchange): Promise<Response> {
  return privateJson({ value: await app.reveal(id, { identity }) });
}
