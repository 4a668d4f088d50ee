import { ACL, Context, createIdentity, Executor, module, Registry, Type } from 'beddel';
import { type Govern, ID, RULES } from './contract.ts';

export const govern: Govern = async ({ execute, before, after, timeout, roles }) => {
  const registry = new Registry();
  module({
    id: ID,
    inputSchema: Type.Object({
      orderId: Type.String({ minLength: 1 }),
      amount: Type.Number({ minimum: 0 }),
      express: Type.Boolean(),
      items: Type.Array(Type.Object({ sku: Type.String(), quantity: Type.Integer({ minimum: 1 }) })),
    }),
    outputSchema: Type.Object({ receiptId: Type.String(), total: Type.Number({ minimum: 0 }) }),
    timeout,
    registry,
    execute,
  });
  const acl = new ACL(
    RULES.map(({ prefix, role }) => ({
      callers: ['*'],
      targets: [`${prefix}*`],
      effect: 'allow',
      conditions: { roles: [role] },
    })),
  );
  const executor = new Executor({ registry, acl, middlewares: [{ before, after }] });
  const identity = createIdentity({ id: 'u1', roles });
  return (order) => executor.call(ID, order, Context.create({ identity }));
};
