import { type Context, ServiceBroker } from 'moleculer';
import { allows, type Govern, ID, type Order, type Receipt } from './contract.ts';

type OrderContext = Context<Order, { roles: string[] }>;

export const govern: Govern = async ({ execute, before, after, timeout, roles }) => {
  const broker = new ServiceBroker({ logger: false, requestTimeout: timeout });
  const checkReceipt = broker.validator?.compile({ receiptId: 'string', total: { type: 'number', min: 0 } });
  broker.createService({
    name: 'orders',
    actions: {
      place: {
        params: {
          orderId: { type: 'string', min: 1 },
          amount: { type: 'number', min: 0 },
          express: 'boolean',
          items: {
            type: 'array',
            items: {
              type: 'object',
              props: { sku: 'string', quantity: { type: 'number', integer: true, min: 1 } },
            },
          },
        },
        hooks: {
          before(context: OrderContext): void {
            if (!allows(ID, context.meta.roles)) throw new Error('Denied');
            before();
          },
          after(_: OrderContext, receipt: Receipt): Receipt {
            if (checkReceipt?.(receipt) !== true) throw new Error('Invalid output');
            after();
            return receipt;
          },
        },
        handler: (context: OrderContext) => execute(context.params),
      },
    },
  });
  await broker.start();
  return (order) => broker.call(ID, order, { meta: { roles } });
};
