import { ModuleError, redactSensitive } from '@beddel/core-executor';
import { isResponse, toJson } from '@beddel/core-executor/internal';
import type { Chunk, ChunkSink } from '../stream/chunks.ts';
import { type Success, showsResult } from '../stream/ending.ts';
import type { Follower } from '../stream/transcript.ts';
import { withoutSealed } from '../values/placeholder.ts';

/** Gathers what a run streams, for a caller who takes one value at the end. */
export class Answer implements ChunkSink, Follower {
  readonly backlog: undefined = undefined;
  cursor = 0;
  readonly #texts: Map<string, string> = new Map();

  send(chunk: Chunk): void {
    if (chunk.type === 'text-delta')
      this.#texts.set(chunk.id, (this.#texts.get(chunk.id) ?? '') + chunk.delta);
  }

  async of(success: Success): Promise<unknown> {
    const { result } = success;
    if (isResponse(result)) return { text: await textOf(result) };
    const shown = showsResult(success) ? result : { text: [...this.#texts.values()].join('\n\n') };
    // Going through JSON honours `toJSON`, by which an entity keeps fields to itself.
    return withoutSealed(redactSensitive(JSON.parse(toJson(shown)) as unknown));
  }
}

async function textOf(response: Response): Promise<string> {
  if (response.ok) return response.text();
  await response.body?.cancel();
  throw new ModuleError('INTERNAL_ERROR', `A primitive answered with the status ${response.status}.`);
}
