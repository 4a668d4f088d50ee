import { PublicError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import { badInput } from './message.ts';

export type RawPart = Record<string, unknown>;

/**
 * Visits the `parts` or `content` of the message at this index, but for `data-*` parts, which are the page's own.
 * A refusal that `visit` throws is completed with the part's place as its subject.
 */
export function eachPart(message: RawPart, at: number, visit: (part: RawPart, type: string) => void): void {
  const key = message.parts === undefined ? 'content' : 'parts';
  const given = message[key];
  const parts: unknown = typeof given === 'string' ? [{ type: 'text', text: given }] : given;
  if (!Array.isArray(parts))
    throw badInput(`messages[${at}] needs \`parts\`, a list, or \`content\`, a text or a list.`);

  let index = 0;
  try {
    for (; index < parts.length; index++) {
      const part: unknown = parts[index];
      if (!isRecord(part) || typeof part.type !== 'string')
        throw badInput('must be an object with a `type`.');
      if (!part.type.startsWith('data-')) visit(part, part.type);
    }
  } catch (error) {
    throw PublicError.isInstance(error)
      ? badInput(`messages[${at}].${key}[${index}] ${error.message}`)
      : error;
  }
}

export function textOf(part: RawPart, key = 'text'): string {
  const text = part[key];
  if (typeof text !== 'string') throw badInput(`needs \`${key}\`, a text.`);
  return text;
}
