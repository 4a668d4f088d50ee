import { type Chunk, isContent } from './chunks.ts';

/** Fewer chunks that make the same message: each step keeps its latest state alone. */
export function condense(chunks: readonly Chunk[]): Chunk[] {
  const kept = new Map<string | Chunk, Chunk>();
  for (const chunk of chunks) kept.set(chunk.type === 'data-step' ? chunk.id : chunk, chunk);
  return [...kept.values()];
}

/**
 * What a resumed run needs of a message to go on writing it, apart from its approvals. A model's tool calls stay,
 * since a later one must not take the same id, and one piece of content says that the run has streamed.
 */
export function outline(chunks: readonly Chunk[]): Chunk[] {
  const lastContent = chunks.findLast(isContent);
  const isNeeded = (chunk: Chunk): boolean =>
    chunk.type === 'data-step' || chunk === lastContent || ('toolCallId' in chunk && isContent(chunk));
  return condense(chunks.filter(isNeeded)).map(withoutData);
}

function withoutData(chunk: Chunk): Chunk {
  if (chunk.type === 'tool-output-available') return { ...chunk, output: null };
  if (chunk.type !== 'tool-input-available') return chunk;
  return { type: chunk.type, toolCallId: chunk.toolCallId, toolName: '', input: null, dynamic: true };
}
