import { defineConfig, module, Type } from 'beddel';
import { scriptedModel } from 'beddel/testing';

const price = module({
  id: 'shop.price',
  inputSchema: Type.Object({ bags: Type.Integer({ minimum: 1 }) }),
  outputSchema: Type.Object({ total: Type.Number() }),
  execute: ({ bags }) => ({ total: bags * 14 }),
});

const refund = module({
  id: 'shop.refund',
  inputSchema: Type.Object({ orderId: Type.String() }),
  outputSchema: Type.Object({ receipt: Type.String() }),
  approval: { roles: ['manager'] },
  execute: ({ orderId }) => ({ receipt: `R-${orderId}` }),
});

// It calls the tool that it is offered, and then says the number that the tool gave.
const model = scriptedModel(({ prompt, tools }) => {
  const last = prompt.at(-1);
  if (last?.role === 'tool')
    return { text: `That makes ${/"(?:total|result)":(\d+)/.exec(JSON.stringify(last))?.[1]}.` };
  return tools?.some(({ name }) => name === 'calculator')
    ? { toolCalls: [{ name: 'calculator', input: { expression: '17 * 23' } }] }
    : { toolCalls: [{ name: 'shop_price', input: { bags: 3 } }] };
});

export default defineConfig({ modules: [price, refund], providers: { google: () => model } });
