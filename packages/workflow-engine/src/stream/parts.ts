import { isLapse } from './approval-parts.ts';
import type { Chunk } from './chunks.ts';

type Part = Record<string, unknown>;

/** The parts that the stock chat client makes of these chunks. */
export function partsOf(chunks: readonly Chunk[]): Part[] {
  const parts: Part[] = [];
  const byKey = new Map<string, Part>();
  /** Adds a part, or changes the one that has this key. */
  const put = (key: string, fields: Part): void => {
    const part = byKey.get(key);
    if (part) Object.assign(part, fields);
    else {
      parts.push(fields);
      byKey.set(key, fields);
    }
  };

  for (const chunk of chunks) {
    const key = 'toolCallId' in chunk ? `tool ${chunk.toolCallId}` : 'id' in chunk ? `text ${chunk.id}` : '';
    const metadata = 'providerMetadata' in chunk ? chunk.providerMetadata : undefined;
    const withMetadata = metadata && { providerMetadata: metadata };
    switch (chunk.type) {
      case 'start-step':
        parts.push({ type: 'step-start' });
        break;
      case 'text-start':
      case 'reasoning-start':
        put(key, {
          ...(chunk.type === 'text-start' ? { type: 'text' } : { type: 'reasoning', id: chunk.id }),
          text: '',
          state: 'streaming',
          ...withMetadata,
        });
        break;
      case 'text-delta':
      case 'reasoning-delta':
        put(key, { text: `${byKey.get(key)?.text}${chunk.delta}`, ...withMetadata });
        break;
      case 'text-end':
      case 'reasoning-end':
        put(key, { state: 'done', ...withMetadata });
        break;
      case 'tool-input-available': {
        const { toolName, toolCallId, input, title } = chunk;
        put(key, {
          type: 'dynamic-tool',
          toolName,
          toolCallId,
          state: 'input-available',
          input,
          title,
          callProviderMetadata: metadata,
        });
        break;
      }
      case 'tool-approval-request':
        put(key, { state: 'approval-requested', approval: { id: chunk.approvalId } });
        break;
      case 'tool-output-available':
        put(key, {
          state: 'output-available',
          output: chunk.output,
          approval: answered(byKey.get(key), true),
        });
        break;
      case 'tool-output-error':
        put(key, {
          state: 'output-error',
          errorText: chunk.errorText,
          approval: isLapse(chunk.errorText) ? undefined : answered(byKey.get(key), true),
        });
        break;
      case 'tool-output-denied':
        put(key, { state: 'output-denied', approval: answered(byKey.get(key), false) });
        break;
      case 'data-step':
      case 'data-approval':
        put(`${chunk.type} ${chunk.id}`, { ...chunk });
        break;
      case 'data-result':
      case 'source-url':
      case 'file':
        parts.push({ ...chunk });
        break;
    }
  }
  return parts;
}

function answered(part: Part | undefined, approved: boolean): Part | undefined {
  return part?.approval ? { ...part.approval, approved } : undefined;
}
