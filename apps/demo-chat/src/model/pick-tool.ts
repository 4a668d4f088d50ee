export interface ToolChoice {
  /** As providers see it: the module `orders.get` is the tool `orders_get`. */
  readonly toolName: string;
  readonly input: Record<string, string>;
}

export const HELP: string = `I match keywords and understand nothing else. Ask me to:

- **list** the orders
- look up **order 1042**
- **refund** order 1041
- work out a sum, such as \`129.5 * 0.85\`
- tell the **time**

For a real conversation, set \`GEMINI_API_KEY\` or \`OPENAI_BASE_URL\` in \`apps/demo-chat/.env.local\` and start me again.`;

/** The first rule that matches wins. */
export function pickTool(message: string): ToolChoice | undefined {
  const text = message.toLowerCase();
  const orderId = /\b\d{4,8}\b/.exec(text)?.[0];
  // Money moves on a plain command alone: "don't refund 1041" and "was 1041 refunded?" look the order up.
  if (orderId && /^\s*(?:please |can you |could you )*refund\b/.test(text)) {
    return { toolName: 'orders_refund', input: { orderId } };
  }
  const expression = text.match(/[-+*/^().\d ]+/g)?.find((run) => /[\d)] ?[-+*/^] ?[-\d(.]/.test(run));
  if (expression)
    return { toolName: 'calculator', input: { expression: expression.trim().replace(/\.$/, '') } };
  if (orderId) return { toolName: 'orders_get', input: { orderId } };
  if (/\b(?:orders|list)\b/.test(text)) return { toolName: 'orders_list', input: {} };
  if (/\b(?:time|date)\b/.test(text)) return { toolName: 'getCurrentTime', input: {} };
  return undefined;
}
