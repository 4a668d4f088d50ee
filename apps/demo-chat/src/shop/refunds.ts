import { module, PublicError, Type } from 'beddel';
import { getOrder } from './orders.ts';

/** Stands in for a payment provider. No model is offered it, and acl.yaml says who may reach it. */
export const sendMoneyBack = module({
  id: 'payments.refund',
  description: "Sends an order's total back to the customer.",
  inputSchema: Type.Object({ orderId: Type.String(), by: Type.String() }),
  outputSchema: Type.Object({ amount: Type.Number() }),
  execute({ orderId, by }) {
    const order = getOrder(orderId);
    // Checked and changed with no await between, so two calls at once cannot both pay.
    if (order.status === 'refunded') throw new PublicError(`Order ${orderId} has already been refunded.`);
    order.status = 'refunded';
    order.refundedBy = by;
    return { amount: order.total };
  },
});

export const refundOrder = module({
  id: 'orders.refund',
  description: 'Refunds an order in full.',
  annotations: { destructive: true },
  inputSchema: Type.Object({
    orderId: Type.String({ maxLength: 20, description: "The order's number, such as 1042." }),
    by: Type.String(),
  }),
  outputSchema: Type.Object({ orderId: Type.String(), item: Type.String(), amount: Type.Number() }),
  async execute({ orderId, by }, context) {
    const { item } = getOrder(orderId);
    // A call from inside a module is governed like any other, under the same identity.
    const { amount } = await context.call(sendMoneyBack, { orderId, by });
    return { orderId, item, amount };
  },
});
