import { type Chunk, isContent } from './chunks.ts';

/** What a message holds so far, as far as those who go on writing it have to know. */
export class Shown {
  finishReason: string | undefined;
  /** How many chunks with content there have been. */
  content = 0;
  readonly toolCallIds: Set<string> = new Set();
  /** The chunk that ends each part that is open. */
  readonly openParts: Map<string, 'text-end' | 'reasoning-end'> = new Map();
  readonly #toolChunks: Set<string> = new Set();
  readonly #endedSteps: Set<string> = new Set();

  /** Takes in a chunk from before a wait or a crash. */
  recall(chunk: Chunk): void {
    this.add(chunk);
    // The step that made this call may be one that the replay does not enter.
    if (chunk.type === 'tool-input-available') this.toolCallIds.add(chunk.toolCallId);
  }

  /** False if the message has the chunk already. */
  add(chunk: Chunk): boolean {
    switch (chunk.type) {
      case 'text-delta':
      case 'reasoning-delta':
        break;
      case 'text-start':
      case 'reasoning-start':
        this.openParts.set(chunk.id, chunk.type === 'text-start' ? 'text-end' : 'reasoning-end');
        break;
      case 'text-end':
      case 'reasoning-end':
        this.openParts.delete(chunk.id);
        break;
      case 'data-step':
        if (this.#endedSteps.has(chunk.id)) return false;
        if (chunk.data.state !== 'running' && chunk.data.state !== 'waiting') this.#endedSteps.add(chunk.id);
        break;
      default: {
        if (!('toolCallId' in chunk)) break;
        const key = `${chunk.type} ${chunk.toolCallId}`;
        if (this.#toolChunks.has(key)) return false;
        this.#toolChunks.add(key);
      }
    }
    if (isContent(chunk)) this.content++;
    return true;
  }
}
