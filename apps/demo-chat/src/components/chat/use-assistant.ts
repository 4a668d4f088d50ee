import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } from 'ai';
import { useEffect, useState } from 'react';
import useSWR, { mutate } from 'swr';
import { ROLE_HEADER } from '../../roles.ts';
import { BASE, request, useRole } from '../api.ts';
import { readFailure } from '../failure.ts';
import { type DeskMessage, openApprovals, readThread } from './messages.ts';

export interface Assistant {
  readonly messages: readonly DeskMessage[];
  readonly busy: boolean;
  readonly error: Error | undefined;
  send(text: string): void;
  /** Answers an approval that asks the chat's owner. */
  answer(approvalId: string, approved: boolean): void;
  retry(): void;
  stop(): void;
}

/** The stock `useChat`, on a thread that the server keeps. */
export function useAssistant(chatId: string, history: DeskMessage[]): Assistant {
  const role = useRole();
  const chat = useChat<DeskMessage>({
    id: chatId,
    messages: history,
    resume: history.length > 0,
    transport: new DefaultChatTransport({
      api: BASE,
      body: { agentId: 'assistant' },
      headers: { [ROLE_HEADER]: role },
    }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    throttle: 30,
  });
  const busy = chat.status === 'submitted' || chat.status === 'streaming';
  const last = chat.messages.at(-1);
  const runId = last?.role === 'assistant' ? last.id : undefined;

  // Once a reply has begun, its chat is in the list of threads.
  useEffect(() => {
    if (runId) void mutate([role, `${BASE}/threads`]);
  }, [role, runId]);

  // A durable run outlasts its connection, so Stop cancels it by its id. The stream then ends by itself.
  const [stopping, setStopping] = useState(false);
  useEffect(() => {
    if (!busy) setStopping(false);
    else if (stopping && runId)
      request(role, 'DELETE', `${BASE}/runs/${runId}`).catch(() => setStopping(false));
  }, [busy, stopping, role, runId]);

  // A reply that waits is finished on the server, whenever its approval is decided, and even if the chat has moved on.
  const waitingFor = chat.messages.flatMap(openApprovals);
  useSWR(waitingFor.length > 0 && !busy && waitingFor, () => readThread(role, chatId), {
    refreshInterval: 1000,
    onSuccess: (stored) =>
      chat.setMessages((shown) =>
        shown.map((one) => (openApprovals(one).length > 0 && stored.find(({ id }) => id === one.id)) || one),
      ),
  });

  return {
    messages: chat.messages,
    busy,
    error: chat.error,
    send: (text) => chat.sendMessage({ text }),
    answer: (id, approved) => chat.addToolApprovalResponse({ id, approved }),
    retry() {
      // If only the connection or the server has gone, the run is still there to be followed.
      const { code } = readFailure(chat.error?.message ?? '');
      if (runId && (!code || code === 'RUN_INTERRUPTED')) chat.resumeStream();
      else chat.regenerate();
    },
    stop: () => setStopping(true),
  };
}
