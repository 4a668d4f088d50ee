import type { ParsedYaml } from '../contract/agent-file.ts';
import type { ThreadMessage } from '../contract/durable.ts';
import type { Draft } from '../contract/step-type.ts';
import type { ChatKey, RunStore, StoredRun, Turn } from '../contract/store.ts';
import { allPages } from './pages.ts';
import { UNFINISHED } from './standing.ts';
import { completeReplies } from './stored-reply.ts';

type Memory = Draft<ParsedYaml['memory']>;

export interface History {
  readonly messages: readonly ThreadMessage[];
  /** The position that follows its last turn. */
  readonly end: number;
}

/** The most messages that an agent is given, its newest included. */
function boundOf(memory: Memory): number | undefined {
  return typeof memory === 'object' ? memory.last : undefined;
}

/** The turns that a run at this position can be given; without one, the latest. */
export async function readTurns(
  store: RunStore,
  chat: ChatKey,
  memory: Memory,
  before: number | undefined,
): Promise<Turn[]> {
  return completeReplies(store, await store.turns(chat, { before, last: boundOf(memory) }));
}

export function unfinishedRuns(store: RunStore, chat: ChatKey): Promise<StoredRun[]> {
  return allPages((page) => store.runs({ ...page, chat, statuses: UNFINISHED }));
}

/** Its outcome may be left out. */
export async function latestRun(store: RunStore | undefined, chat: ChatKey): Promise<StoredRun | undefined> {
  return (await store?.runs({ chat, limit: 1, brief: true }))?.items[0];
}

export function messagesOf(turns: readonly Turn[]): ThreadMessage[] {
  const messages: ThreadMessage[] = [];
  for (const { prompt, reply } of turns) {
    messages.push(JSON.parse(prompt));
    if (reply !== undefined) messages.push(JSON.parse(reply));
  }
  return messages;
}

export function historyOf(turns: readonly Turn[]): History {
  return { messages: messagesOf(turns), end: (turns.at(-1)?.position ?? -1) + 1 };
}

export function sizeOf({ prompt, reply = '' }: Turn): number {
  return prompt.length + reply.length;
}

/** An input whose `messages` holds the newest alone, with the thread before it. */
export function withHistory(input: unknown, history: History, memory: Memory): unknown {
  const { messages: newest } = input as { messages: ThreadMessage[] };
  const messages = history.messages.concat(newest).slice(-(boundOf(memory) ?? 0));
  // Some providers refuse a conversation that the assistant begins.
  if (messages[0]?.role === 'assistant') messages.shift();
  return { ...(input as object), messages };
}
