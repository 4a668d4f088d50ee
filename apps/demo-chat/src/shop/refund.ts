import { module, PublicError, Type } from 'beddel';
import { shop } from './tables.ts';

/** Stands in for a payment provider. No model is offered it: acl.yaml lets one agent call it. */
export const refund = module({
  id: 'payments.refund',
  description: 'Sends money back to a customer.',
  inputSchema: Type.Object({
    orderId: Type.String(),
    item: Type.String(),
    cents: Type.Integer({ minimum: 1 }),
    // The run holds a placeholder. It is opened here, and for the manager who decides.
    receiptTo: Type.String({ 'x-sensitive': true }),
  }),
  approval: {
    when: ({ cents }) => cents > 100_00,
    roles: ['manager'],
    expires: '3d',
    message: 'A refund above $100 needs a manager.',
  },
  // A call that a crash cut short is made again, with the same key.
  annotations: { idempotent: true },
  execute({ orderId, cents, receiptTo }, { idempotencyKey }) {
    shop()
      .prepare('INSERT INTO refunds VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING')
      .run(idempotencyKey, orderId, cents, receiptTo);
    // The row is this call's, from now or from before the crash, unless another run has refunded the order.
    const paid = shop().prepare('SELECT 1 FROM refunds WHERE idempotencyKey = ?').get(idempotencyKey);
    if (!paid) throw new PublicError(`Order ${orderId} has already been refunded.`);
  },
});
