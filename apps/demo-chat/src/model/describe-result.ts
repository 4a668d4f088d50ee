import type { LanguageModelV4ToolResultPart } from '@ai-sdk/provider';
import type { Order } from '../shop/orders.ts';

const dollars: Intl.NumberFormat = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** Puts a tool's result into Markdown. */
export function describeResult({ toolName, output }: LanguageModelV4ToolResultPart): string {
  if (output.type === 'error-text') {
    return output.value.endsWith('(ACL_DENIED)')
      ? 'Your role does not allow that, so nothing was changed. Switch to **Manager** and ask again.'
      : `That did not work. ${output.value.replace(/ \(\w+\)$/, '')}`;
  }
  // The executor has checked each value against its module's output schema.
  const value: unknown = output.type === 'json' ? output.value : undefined;
  switch (toolName) {
    case 'orders_list':
      return tableOf((value as { orders: Order[] }).orders);
    case 'orders_get': {
      const { id, item, total, status } = value as Order;
      return `Order ${id} (${item}, ${dollars.format(total)}) is **${status}**.`;
    }
    case 'orders_refund': {
      const { orderId, item, amount } = value as { orderId: string; item: string; amount: number };
      return `Done. **${dollars.format(amount)}** for order ${orderId} (${item}) is on its way back to the customer.`;
    }
    case 'calculator':
      return `That comes to **${Number((value as { result: number }).result.toPrecision(12))}**.`;
    default:
      return `It is **${new Date((value as { time: string }).time).toUTCString()}**.`;
  }
}

function tableOf(orders: readonly Order[]): string {
  return [
    `The shop has ${orders.length} orders.`,
    '',
    '| Order | Item | Status | Total |',
    '| --- | --- | --- | --: |',
    ...orders.map(
      ({ id, item, status, total }) => `| ${id} | ${item} | ${status} | ${dollars.format(total)} |`,
    ),
  ].join('\n');
}
