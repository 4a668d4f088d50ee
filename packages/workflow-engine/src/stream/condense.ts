import { APPROVAL_PREFIX, type Chunk, isContent } from './chunks.ts';

/**
 * Fewer chunks that make the same message: each step keeps its latest state alone. Given the approvals that
 * are open, it keeps only what a resumed run needs to go on writing that message.
 */
export function condense(chunks: readonly Chunk[], open: ReadonlySet<string> | undefined): Chunk[] {
  // One piece of content says that the run has streamed.
  const lastContent = chunks.findLast(isContent);
  const kept = new Map<string | Chunk, Chunk>();
  for (const chunk of chunks) {
    if (chunk.type === 'data-step') kept.set(chunk.id, chunk);
    else if (!open) kept.set(chunk, chunk);
    else if (chunk === lastContent || isNeeded(chunk, open)) kept.set(chunk, withoutData(chunk));
  }
  return [...kept.values()];
}

/** A model's tool calls stay, since a later one must not take the same id. */
function isNeeded(chunk: Chunk, open: ReadonlySet<string>): boolean {
  if (chunk.type === 'data-approval') return open.has(chunk.id);
  if (!('toolCallId' in chunk)) return false;
  return isContent(chunk) || open.has(chunk.toolCallId.slice(APPROVAL_PREFIX.length));
}

function withoutData(chunk: Chunk): Chunk {
  if (chunk.type === 'tool-output-available') return { ...chunk, output: null };
  if (chunk.type !== 'tool-input-available') return chunk;
  return { type: chunk.type, toolCallId: chunk.toolCallId, toolName: '', input: null, dynamic: true };
}
