import { Suspension } from '@beddel/core-executor';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { failure, object, setUp } from '../../test/set-up.ts';

/** Has `slow` wait once, which fills the memo. */
async function waited(inputSchema: object, input: object) {
  const execute = vi.fn().mockRejectedValueOnce(new Suspension());
  const strict = { inputSchema: object({ other: { type: 'number' } }), execute: () => ({}) };
  const made = setUp({ slow: { inputSchema, execute }, strict });
  const memo: { input?: any } = {};
  await failure(made.executor.call('slow', input, null, { memo }));
  const resume = (given: object, id = 'slow') => made.executor.call(id, given, null, { memo, resumed: true });
  return { ...made, execute, memo, resume };
}

it('gives a module that had to wait its parsed input, without parsing it again', async () => {
  const parse = vi.fn((n: number) => n + 1);
  const { execute, memo, resume } = await waited(z.object({ n: z.number().transform(parse) }), { n: 1 });
  execute.mockResolvedValue({});
  await resume(memo.input);
  expect([execute.mock.lastCall![0], parse.mock.calls.length]).toEqual([{ n: 2 }, 1]);
});

it('checks any other input, and the same input for another module', async () => {
  const { memo, resume } = await waited(object({ n: { type: 'number' } }), { n: 1 });
  for (const call of [() => resume({ n: 'one' }), () => resume(memo.input, 'strict')])
    expect(await failure(call())).toMatchObject({ code: 'SCHEMA_VALIDATION_ERROR' });
});

it('still knows what is sensitive in that input', async () => {
  const schema = object({ card: { type: 'string', 'x-sensitive': true } });
  const { execute, memo, resume, ends } = await waited(schema, { card: '4111-1111' });
  execute.mockRejectedValue(new Error('4111-1111 was declined'));
  const error = await failure(resume(memo.input));
  expect(error.message).toContain('***REDACTED*** was declined');
  expect(JSON.stringify(ends())).not.toContain('4111');
});
