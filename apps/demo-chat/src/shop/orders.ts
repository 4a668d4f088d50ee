import { PublicError } from 'beddel';
import { shop } from './tables.ts';

export type Order = {
  readonly id: string;
  readonly item: string;
  readonly cents: number;
  /** The same amount, for people to read. */
  readonly total: string;
  readonly status: 'packing' | 'shipped' | 'delivered' | 'refunded';
};

export type LedgerRow = Order & { readonly customerId: string };

const ORDER = `id, item, cents, printf('$%.2f', cents / 100.0) AS total,
  iif(id IN (SELECT orderId FROM refunds), 'refunded', status) AS status`;

export function listOrders(customerId: string): { orders: Order[] } {
  const query = shop().prepare(`SELECT ${ORDER} FROM orders WHERE customerId = ? ORDER BY id`);
  return { orders: query.all(customerId) as Order[] };
}

/** Another customer's order looks like one that does not exist. */
export function getOrder(customerId: string, orderId: string): Order & { email: string } {
  const query = shop().prepare(`SELECT ${ORDER}, email FROM orders WHERE customerId = ? AND id = ?`);
  const order = query.get(customerId, orderId);
  // The model and the page are told a PublicError's message. Any other error stays on the server.
  if (!order) throw new PublicError(`There is no order ${orderId} on your account.`);
  return order as Order & { email: string };
}

export function allOrders(): { orders: LedgerRow[] } {
  return {
    orders: shop().prepare(`SELECT ${ORDER}, customerId FROM orders ORDER BY id`).all() as LedgerRow[],
  };
}

/** Refunds are all that changes in this shop. */
export function resetShop(): void {
  shop().exec('DELETE FROM refunds');
}
