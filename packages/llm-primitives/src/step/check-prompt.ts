import { isRecord } from '@beddel/core-executor/internal';
import type { Frame, StepSite, Value } from '@beddel/workflow-engine';
import type { HostTest } from '../messages/file-hosts.ts';
import type { Message } from '../messages/message.ts';
import { type Conversation, readMessages } from '../messages/read-messages.ts';
import type { LlmConfig } from './config.ts';

export interface Prompt {
  readonly instructions: string | undefined;
  readonly messages: Message[];
}

/** Compiles `system` with `messages` or `prompt`, and has bad messages refused as early as they are known. */
export function checkPrompt(site: StepSite<LlmConfig>, allowsHost: HostTest): (frame: Frame) => Prompt {
  const { messages, prompt } = site.config;
  site.require(['messages', 'prompt']);
  if (messages !== undefined && prompt !== undefined) {
    const help = 'to add to the messages, list them: `messages: [$input.messages, "and this"]`';
    site.report(['prompt'], 'conflicting-keys', '`prompt` and `messages` cannot both be given', help);
  }
  const system = site.value(['system']);
  const key = messages === undefined ? 'prompt' : 'messages';
  const passages: { value: Value; system: boolean }[] = Array.isArray(messages)
    ? messages.map((written, index) => ({
        value: site.value([key, index]),
        system: isRecord(written) && written.role === 'system',
      }))
    : [{ value: site.value([key]), system: false }];

  function read(frame: Frame): Conversation {
    const resolved = passages.map(({ value, system }) => ({ value: value.resolve(frame) ?? [], system }));
    return readMessages(resolved, allowsHost);
  }

  const conversationOf = passages.every(({ value }) => value.source !== 'run') ? site.preflight(read) : read;

  return (frame) => {
    const conversation = conversationOf(frame);
    const instructions = [system.resolve(frame), ...conversation.instructions].filter(Boolean).join('\n\n');
    return { instructions: instructions || undefined, messages: conversation.messages };
  };
}
