import { isRecord } from '@beddel/core-executor/internal';
import type { HostTest } from './file-hosts.ts';
import { badInput, type FilePart, isBlank, type Message, type TextPart } from './message.ts';
import { AssistantHistory } from './read-assistant.ts';
import { readFile } from './read-file.ts';
import { eachPart, type RawPart, textOf } from './read-parts.ts';

/** Messages from one place in the config: a text, a message or a list of messages. */
export interface Passage {
  readonly value: unknown;
  /** Whether the agent's file itself gives this message the role `system`. */
  readonly system: boolean;
}

export interface Conversation {
  readonly instructions: string[];
  readonly messages: Message[];
}

/**
 * Turns UI messages, `{ role, content }` messages and plain text into what a provider accepts: nothing in
 * the result is empty, and each tool call is followed by its result.
 */
export function readMessages(passages: readonly Passage[], allowsHost: HostTest): Conversation {
  const instructions: string[] = [];
  const messages: Message[] = [];
  const assistant = new AssistantHistory(messages, allowsHost);
  let index = 0;
  let endsBlank = false;

  for (const { value, system } of passages) {
    for (const given of Array.isArray(value) ? value : [value]) {
      const at = index++;
      const message: unknown = typeof given === 'string' ? { role: 'user', content: given } : given;
      if (!isRecord(message)) throw badInput(`messages[${at}] must be a text, or an object with a \`role\`.`);

      if (message.role === 'user') {
        assistant.close();
        const content = userContent(message, at, allowsHost);
        endsBlank = content.length === 0;
        if (!endsBlank) messages.push({ role: 'user', content });
      } else if (message.role === 'assistant' || message.role === 'tool') {
        assistant.read(message, at);
        endsBlank = false;
      } else if (message.role !== 'system') {
        throw badInput(`messages[${at}].role must be \`user\`, \`assistant\` or \`tool\`.`);
      } else if (system) {
        eachPart(message, at, (part) => instructions.push(textOf(part)));
      } else {
        throw badInput(`messages[${at}] has the role \`system\`, which only the agent's own file may use.`);
      }
    }
  }
  assistant.close();

  if (endsBlank) throw badInput('The last of the messages is empty.');
  if (messages.length === 0) throw badInput('There are no messages to answer.');
  return { instructions, messages };
}

function userContent(message: RawPart, at: number, allowsHost: HostTest): (TextPart | FilePart)[] {
  const content: (TextPart | FilePart)[] = [];
  eachPart(message, at, (part, type) => {
    if (type === 'file' || type === 'image') {
      content.push(readFile(part, allowsHost));
    } else if (type === 'text') {
      const text: TextPart = { type, text: textOf(part) };
      if (!isBlank(text)) content.push(text);
    } else {
      throw badInput('must have the `type` `text`, `file` or `image`.');
    }
  });
  return content;
}
