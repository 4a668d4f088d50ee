import { readPath } from '@beddel/yaml-source';

/** The newest user text in a run's input: of its `messages`, in any of their forms, or its `message`. */
export function newestUserText(input: unknown): string | undefined {
  const messages = readPath(input, ['messages']) ?? readPath(input, ['message']);
  if (!Array.isArray(messages)) return typeof messages === 'string' ? messages : undefined;
  const newest: unknown = messages.findLast((message) => readPath(message, ['role']) === 'user');
  const content = readPath(newest, ['parts']) ?? readPath(newest, ['content']);
  if (!Array.isArray(content)) return typeof content === 'string' ? content : undefined;
  return content
    .filter((part) => readPath(part, ['type']) === 'text')
    .map((part) => readPath(part, ['text']))
    .filter((text) => typeof text === 'string')
    .join('\n');
}
