// Checked by the compiler; nothing here runs.
import { Executor, type InferInput, type InferOutput } from '@beddel/core-executor';
import { Type as Type034 } from '@sinclair/typebox';
import Type from 'typebox';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

type Order = { id: string; tags?: ('a' | 'b')[] };

const json = {
  type: 'object',
  required: ['id'],
  properties: { id: { type: 'string' }, tags: { type: 'array', items: { enum: ['a', 'b'] } } },
} as const;
const box = Type.Object({
  id: Type.String(),
  tags: Type.Optional(Type.Array(Type.Union([Type.Literal('a'), Type.Literal('b')]))),
});
const oldBox = Type034.Object({ id: Type034.String() });
const record = Type.Record(Type.String(), Type.Number());
const parsing = z.object({ n: z.string().transform(Number) });

expectTypeOf<InferOutput<typeof json>>().toEqualTypeOf<Order>();
expectTypeOf<InferOutput<typeof box>>().toEqualTypeOf<Order>();
expectTypeOf<InferOutput<typeof oldBox>>().toEqualTypeOf<{ id: string }>();
expectTypeOf<InferOutput<typeof record>>().toEqualTypeOf<Record<string, number>>();
expectTypeOf<InferInput<typeof parsing>>().toEqualTypeOf<{ n: string }>();
expectTypeOf<InferOutput<typeof parsing>>().toEqualTypeOf<{ n: number }>();

const double = { moduleId: 'double', inputSchema: parsing, execute: async ({ n }: { n: number }) => n * 2 };
expectTypeOf(new Executor().call(double, { n: '1' })).resolves.toEqualTypeOf<number>();
// @ts-expect-error The caller gives what the schema accepts, not what it parses to.
void new Executor().call(double, { n: 1 });
