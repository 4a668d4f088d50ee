import * as v7 from 'ai';
import * as v6 from 'ai-v6';
import { vi } from 'vitest';
import { ROUTE } from './agents.ts';

export const SDKS: [string, any][] = [
  ['6', v6],
  ['7', v7],
];

/** The client under `useChat`, from either version of the SDK, with plain state in place of React's. */
export function chatClient(
  sdk: any,
  handler: (request: Request) => Promise<Response>,
  agentId: string,
  { id = 'chat-1', messages = [] as any[] } = {},
) {
  const state = {
    status: 'ready',
    error: undefined,
    messages,
    pushMessage(message: any) {
      this.messages = [...this.messages, message];
    },
    popMessage() {
      this.messages = this.messages.slice(0, -1);
    },
    replaceMessage(index: number, message: any) {
      this.messages = this.messages.with(index, message);
    },
    snapshot: (value: unknown) => structuredClone(value),
  };
  const transport = new sdk.DefaultChatTransport({
    api: ROUTE,
    body: { agentId },
    fetch: (url: string, init: RequestInit) => handler(new Request(url, init)),
  });
  return new sdk.AbstractChat({
    id,
    state,
    transport,
    sendAutomaticallyWhen: sdk.lastAssistantMessageIsCompleteWithApprovalResponses,
  });
}

export const textOf = (message: any) =>
  message.parts.flatMap((part: any) => (part.type === 'text' ? [part.text] : [])).join('');

export const toolsOf = (message: any) => message.parts.filter((part: any) => part.type === 'dynamic-tool');

export const askedIn = (message: any) =>
  toolsOf(message).filter((part: any) => part.state === 'approval-requested');

export const until = (test: () => unknown) => vi.waitUntil(test, { timeout: 20_000, interval: 2 });

/** Presses a button on an approval, and waits for whatever the client then sends by itself. */
export async function answer(chat: any, part: any, approved: boolean, reason?: string) {
  await chat.addToolApprovalResponse({ id: part.approval.id, approved, reason });
  do await new Promise((resolve) => setTimeout(resolve, 2));
  while (chat.status === 'submitted' || chat.status === 'streaming');
}

/** Messages as they would come back from a store. */
export const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));
