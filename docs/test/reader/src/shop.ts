import { module, Type } from 'beddel';

export const getOrder = module({
  id: 'orders.get',
  annotations: { readonly: true },
  inputSchema: Type.Object({ orderId: Type.String() }),
  execute: () => ({ status: 'shipped', total: 40 }),
});

export const price = module({
  id: 'shop.price',
  inputSchema: Type.Object({ bags: Type.Integer() }),
  execute: ({ bags }) => ({ total: bags * 14 }),
});

export const refund = module({
  id: 'orders.refund',
  inputSchema: Type.Object({ customerId: Type.String(), orderId: Type.String(), amount: Type.Number() }),
  execute: ({ orderId }) => ({ receipt: `R-${orderId}` }),
});
