import type { LanguageModelV4CallOptions, LanguageModelV4Message } from '@ai-sdk/provider';
import type { Order } from '../shop/orders.ts';
import { describeResult, tableOf } from './describe-result.ts';

/** Tools have the names that providers see: the module `orders.get` is `orders_get`. */
export type Move = { text: string } | { toolName: string; input: Record<string, string> };

const REFUND = 'agent_refund-order';
const WHICH = 'Which order should I refund?';

const HELP = `I match keywords and understand nothing else. Ask me to:

- list **my orders**, or look up **order 1043**
- **refund** order 1041, or the grinder
- show **all customers'** orders
- work out a sum, such as \`129.5 * 0.85\`, or tell the **time**

For a real conversation, set \`GEMINI_API_KEY\` or \`OPENAI_BASE_URL\` in \`apps/demo-chat/.env.local\` and start me again.`;

/** Plays the triage, the specialist or the assistant, which it tells apart by what it is asked for and offered. */
export function nextMove({ prompt, responseFormat, tools = [] }: LanguageModelV4CallOptions): Move {
  const place = prompt.findLastIndex(({ role }) => role === 'user');
  const said = textOf(prompt[place]).toLowerCase();
  if (responseFormat?.type === 'json') return triage(said, textOf(prompt[place - 1]));

  const last = prompt.at(-1);
  const result = last?.role === 'tool' ? last.content.find((part) => part.type === 'tool-result') : undefined;
  const specialist = tools.some(({ name }) => name === REFUND);
  if (!result) return specialist ? startRefund(said) : answer(said);
  if (specialist && result.toolName === 'orders_list' && result.output.type === 'json') {
    return refundByItem(said, (result.output.value as { orders: Order[] }).orders);
  }
  return { text: describeResult(result) };
}

function triage(said: string, saidBefore: string): Move {
  const asks = /\b(?:refund|money back|return)\b/.test(said);
  const picks = saidBefore.startsWith(WHICH) && !/\b(?:orders|where|what|thanks?)\b/.test(said);
  const declines = /\b(?:don['’]?t|do not|never|none)\b/.test(said);
  return { text: JSON.stringify({ intent: (asks || picks) && !declines ? 'refund' : 'question' }) };
}

function startRefund(said: string): Move {
  const orderId = orderIdIn(said);
  return orderId ? { toolName: REFUND, input: { orderId } } : { toolName: 'orders_list', input: {} };
}

function refundByItem(said: string, orders: readonly Order[]): Move {
  // An item goes by its last long word: "Two stoneware mugs" by "mug".
  const nounOf = (item: string): string => (item.match(/[a-z]{4,}/g)?.at(-1) ?? item).replace(/s$/, '');
  const named = orders.find(({ item }) => said.includes(nounOf(item)));
  if (named) return { toolName: REFUND, input: { orderId: named.id } };
  const open = orders.filter(({ status }) => status !== 'refunded');
  return { text: open.length > 0 ? `${WHICH}\n\n${tableOf(open)}` : 'You have no order left to refund.' };
}

/** The first rule that matches wins. */
function answer(said: string): Move {
  const sum = said.match(/[-+*/^().\d ]+/g)?.find((run) => /[\d)] ?[-+*/^] ?[-\d(.]/.test(run));
  if (sum) return { toolName: 'calculator', input: { expression: sum.trim().replace(/\.$/, '') } };
  const orderId = orderIdIn(said);
  if (orderId) return { toolName: 'orders_get', input: { orderId } };
  if (/\b(?:customers?|everyone|ledger)\b/.test(said)) return { toolName: 'agent_ledger', input: {} };
  if (/\b(?:orders?|list|where)\b/.test(said)) return { toolName: 'orders_list', input: {} };
  if (/\b(?:time|date)\b/.test(said)) return { toolName: 'getCurrentTime', input: {} };
  if (/\bthank/.test(said)) return { text: 'You are welcome.' };
  return { text: HELP };
}

function orderIdIn(said: string): string | undefined {
  return /\b\d{4,8}\b/.exec(said)?.[0];
}

function textOf(message: LanguageModelV4Message | undefined): string {
  if (message?.role !== 'user' && message?.role !== 'assistant') return '';
  return message.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
}
