import { encode } from '../values/codec.ts';
import { digest } from '../values/owner.ts';

/**
 * The same for every attempt at one call, and across resumes. Inside a step that is retried, a model may
 * ask for something else at the same place the second time, so there the call itself is part of the key.
 */
export function idempotencyKey(
  runId: string,
  path: string,
  retried: string | undefined,
  call: unknown,
): string {
  const place = path.replace(/#\d+/g, '');
  if (retried === undefined || retried === place) return `${runId}:${place}`;
  return `${runId}:${place}:${digest(JSON.stringify(encode(call))).slice(0, 16)}`;
}
