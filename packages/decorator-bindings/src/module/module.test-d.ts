// Checked by `tsc`, and never run.
import { Executor, Registry } from '@beddel/core-executor';
import { Type } from '@sinclair/typebox';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import { module } from './module.ts';

const executor = new Executor();

const refund = module({
  inputSchema: Type.Object({ amount: Type.Number() }),
  outputSchema: Type.Object({ id: Type.String() }),
  approval: { when: (input) => input.amount > 100 },
  execute: async (input) => ({ id: input.amount.toFixed() }),
});
expectTypeOf(await executor.call(refund, { amount: 1 })).toEqualTypeOf<{ id: string }>();
new Registry().register('refund', refund);
// @ts-expect-error the amount is a number
executor.call(refund, { amount: '1' });

const repeat = module({
  inputSchema: z.object({ times: z.number().default(1) }),
  outputSchema: z.array(z.string()),
  execute: ({ times }) => ['a'.repeat(times)],
});
expectTypeOf(await executor.call(repeat, {})).toEqualTypeOf<{ result: string[] }>();

module({
  inputSchema: { type: 'object', required: ['name'], properties: { name: { type: 'string' } } },
  outputSchema: Type.Object({ result: Type.Number() }),
  execute: ({ name }) => name.length,
});

module({ outputSchema: Type.Object({}), execute: () => {} });
expectTypeOf(await executor.call(module({ execute: () => 1 }), {})).toEqualTypeOf<Record<string, unknown>>();

module({
  outputSchema: Type.Object({ id: Type.String() }),
  // @ts-expect-error the id is text
  execute: () => ({ id: 1 }),
});
