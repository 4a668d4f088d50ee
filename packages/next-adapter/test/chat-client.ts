import { ROUTE } from './agents.ts';

/** The client under `useChat`, from either version of the SDK, with plain state in place of React's. */
export function chatClient(sdk: any, handler: (request: Request) => Promise<Response>, agentId: string) {
  const state = {
    status: 'ready',
    error: undefined,
    messages: [] as any[],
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
  return new sdk.AbstractChat({ id: 'chat-1', state, transport });
}

export const textOf = (message: any) =>
  message.parts.flatMap((part: any) => (part.type === 'text' ? [part.text] : [])).join('');
