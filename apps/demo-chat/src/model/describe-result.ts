import type { LanguageModelV4ToolResultPart } from '@ai-sdk/provider';
import type { Order } from '../shop/orders.ts';

const WHEREABOUTS: Record<Order['status'], string> = {
  packing: 'is **being packed**',
  shipped: 'is **on its way**',
  delivered: 'has been **delivered**',
  refunded: 'has been **refunded**',
};

/** Puts a tool's result into Markdown. */
export function describeResult({ toolName, output }: LanguageModelV4ToolResultPart): string {
  if (output.type === 'error-text') return describeError(output.value);
  const value: unknown = output.type === 'json' ? output.value : undefined;
  switch (toolName) {
    case 'orders_list':
    case 'agent_ledger': {
      const { orders } = value as { orders: Order[] };
      if (orders.length === 0) return 'You have no orders.';
      return `${toolName === 'orders_list' ? 'You have' : 'The shop has'} ${orders.length} orders.\n\n${tableOf(orders)}`;
    }
    case 'orders_get': {
      const { id, item, total, status, email } = value as Order & { email: string };
      return `Order ${id} (${item}, ${total}) ${WHEREABOUTS[status]}. Updates go to ${email}`;
    }
    case 'agent_refund-order': {
      const { item, refunded, receiptTo } = value as Record<string, string>;
      return `Done. **${refunded}** for your order (${item}) is on its way back to you. The receipt goes to ${receiptTo}`;
    }
    case 'calculator':
      return `That comes to **${Number((value as { result: number }).result.toPrecision(12))}**.`;
    default:
      return `It is **${new Date((value as { time: string }).time).toUTCString()}**.`;
  }
}

/** A model is told `<message> (<code>)`. */
function describeError(told: string): string {
  const message = told.replace(/ \(\w+\)$/, '');
  if (told.endsWith('(ACL_DENIED)')) return 'I may not show you that. Switch to **Manager** and ask again.';
  if (told.endsWith('(APPROVAL_DENIED)')) {
    return `Nothing was refunded. ${message.replace('It was refused.', 'Is there anything else I can do?')}`;
  }
  return `That did not work. ${message}`;
}

export function tableOf(orders: readonly Order[]): string {
  return [
    '| Order | Item | Status | Total |',
    '| --- | --- | --- | --: |',
    ...orders.map(({ id, item, status, total }) => `| ${id} | ${item} | ${status} | ${total} |`),
  ].join('\n');
}
