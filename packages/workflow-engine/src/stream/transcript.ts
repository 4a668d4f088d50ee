import { type Chunk, type ChunkSink, mergeDeltas } from './chunks.ts';

/** A client that follows a journaled run. */
export interface Follower {
  /** The index of the first entry whose chunks it has not had. */
  cursor: number;
  send(chunk: Chunk): void;
}

/**
 * All that a journaled run has shown, for the journal to store and for any number of clients to follow.
 * The run never waits for a slow one: what that has yet to read is never more than is kept here anyway.
 */
export class Transcript implements ChunkSink {
  readonly backlog: undefined = undefined;
  /** The index of the first entry whose chunks it has. A follower gets those before from the store. */
  readonly from: number;
  readonly #cuts: { readonly index: number; readonly chunks: readonly Chunk[] }[] = [];
  readonly #followers: Set<Follower> = new Set();
  #uncut: Chunk[] = [];

  constructor(entries: readonly { readonly chunks?: readonly Chunk[] | undefined }[], from: number) {
    this.from = from;
    for (const [at, { chunks }] of entries.entries())
      if (chunks) this.#cuts.push({ index: from + at, chunks });
  }

  send(chunk: Chunk): void {
    const merged = mergeDeltas(this.#uncut.at(-1), chunk);
    if (merged) this.#uncut[this.#uncut.length - 1] = merged;
    else this.#uncut.push(chunk);
    for (const follower of this.#followers) follower.send(chunk);
  }

  /** Hands over what came since the last cut, for the entry with this index to carry. */
  cut(index: number): readonly Chunk[] | undefined {
    const chunks = this.#uncut;
    if (chunks.length === 0) return undefined;
    this.#uncut = [];
    this.#cuts.push({ index, chunks });
    for (const follower of this.#followers) follower.cursor = index + 1;
    return chunks;
  }

  /** What has been shown from the entry with this index on. */
  since(first: number): Chunk[] {
    return [...this.#cuts.flatMap(({ index, chunks }) => (index < first ? [] : chunks)), ...this.#uncut];
  }

  /** Catches a follower up, and keeps it so until the returned function is called. */
  follow(follower: Follower): () => void {
    for (const { index, chunks } of this.#cuts) {
      if (index < follower.cursor) continue;
      for (const chunk of chunks) follower.send(chunk);
      follower.cursor = index + 1;
    }
    for (const chunk of this.#uncut) follower.send(chunk);
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }
}
