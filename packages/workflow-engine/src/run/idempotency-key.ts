import type { Callee } from '../contract/frame.ts';
import { encode } from '../values/codec.ts';
import { digest } from '../values/owner.ts';
import type { Run } from './run.ts';

/** What a call's key is made from. It lies among the call's options, which takes less memory than a closure. */
export interface KeySource {
  readonly run: Run;
  readonly path: string;
  /** The path of the outermost step around the call that may be retried. */
  readonly retried: string | undefined;
  readonly callee: Callee;
  readonly input: unknown;
}

/**
 * The same for every attempt at one call, and across resumes. Inside a step that is retried, a model may
 * ask for something else at the same place the second time, so there the call itself is part of the key.
 */
export function idempotencyKey(this: KeySource): string {
  const { run, path, retried, callee, input } = this;
  const place = path.replace(/#\d+/g, '');
  if (retried === undefined || retried === place) return `${run.id}:${place}`;
  const call = [callee.id, run.vault?.withoutTwins(input) ?? input];
  return `${run.id}:${place}:${digest(JSON.stringify(encode(call))).slice(0, 16)}`;
}
