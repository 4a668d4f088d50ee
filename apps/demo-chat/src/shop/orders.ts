import { PublicError } from 'beddel';

export interface Order {
  readonly id: string;
  readonly item: string;
  /** US dollars. */
  readonly total: number;
  status: 'packing' | 'shipped' | 'delivered' | 'refunded';
  refundedBy?: string;
}

// Stands in for a database. A restart brings these back.
const orders: readonly Order[] = [
  { id: '1041', item: 'Pour-over kettle', total: 64, status: 'delivered' },
  { id: '1042', item: 'Burr grinder', total: 129.5, status: 'delivered' },
  { id: '1043', item: 'House blend, 1 kg', total: 28.75, status: 'shipped' },
  { id: '1044', item: 'Two stoneware mugs', total: 36, status: 'packing' },
];

export function listOrders(): { orders: readonly Order[] } {
  return { orders };
}

export function getOrder(orderId: string): Order {
  const order = orders.find(({ id }) => id === orderId);
  // The model and the page are told a PublicError's message. Any other error stays on the server.
  if (!order) throw new PublicError(`There is no order ${orderId}.`);
  return order;
}
