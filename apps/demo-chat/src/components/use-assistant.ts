import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport, generateId, type UIMessage } from 'ai';
import type { BeddelDataParts } from 'beddel/client';
import { useState } from 'react';
import { ROLE_HEADER, type Role } from '../roles.ts';

export type DeskMessage = UIMessage<unknown, Pick<BeddelDataParts, 'trace'>>;

/** An ACL rule that refused a call, in the run with this trace id. */
export interface Denial {
  readonly traceId: string;
  readonly rule: string;
}

export interface Assistant {
  readonly messages: readonly DeskMessage[];
  readonly busy: boolean;
  /** Whether the user cut the latest reply short. */
  readonly stopped: boolean;
  readonly error: Error | undefined;
  readonly denials: readonly Denial[];
  send(text: string): void;
  retry(): void;
  stop(): void;
  reset(): void;
}

const transport: DefaultChatTransport<DeskMessage> = new DefaultChatTransport({
  api: '/api/beddel/chat',
  body: { agentId: 'assistant' },
});

/** The stock `useChat`, with the role on each request and the denials that the trace reports. */
export function useAssistant(role: Role): Assistant {
  const [id, setId] = useState(generateId);
  const [stopped, setStopped] = useState(false);
  const [denials, setDenials] = useState<Denial[]>([]);
  const headers = { [ROLE_HEADER]: role };

  const chat = useChat<DeskMessage>({
    id,
    transport,
    throttle: 30,
    onData(part) {
      if (part.type !== 'data-trace' || part.data.type !== 'call.end') return;
      const { traceId, rule } = part.data;
      const description = rule?.description;
      if (description) setDenials((earlier) => [...earlier, { traceId, rule: description }]);
    },
  });

  return {
    messages: chat.messages,
    busy: chat.status === 'submitted' || chat.status === 'streaming',
    stopped,
    error: chat.error,
    denials,
    send(text) {
      setStopped(false);
      chat.sendMessage({ text }, { headers });
    },
    retry() {
      chat.regenerate({ headers });
    },
    stop() {
      setStopped(true);
      chat.stop();
    },
    reset() {
      chat.stop();
      setId(generateId());
    },
  };
}
