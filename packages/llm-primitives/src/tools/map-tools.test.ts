import { mapTools } from '@beddel/llm-primitives';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { generateText } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';

it("gives tools that the SDK's own loop can run", async () => {
  const model = scriptedModel([{ toolCalls: [{ name: 'calculator', input: { expression: '6*7' } }] }]);
  const { toolResults } = await generateText({
    model,
    prompt: 'Go',
    tools: mapTools([{ name: 'calculator' }, 'getCurrentTime']),
  });
  expect(toolResults).toMatchObject([{ output: { result: 42 } }]);
  expect(model.calls[0]!.tools).toMatchObject([
    { inputSchema: { required: ['expression'] } },
    { name: 'getCurrentTime' },
  ]);
});

it('pins fields and validates the arguments', async () => {
  const greet = {
    description: 'Greets',
    parameters: z.object({ to: z.string(), from: z.string() }),
    execute: (args) => args,
  };
  const { execute }: any = mapTools([{ name: 'greet', with: { from: 'us' } }], { greet }).greet;
  expect(await execute({ to: 'you', from: 'them' })).toEqual({ to: 'you', from: 'us' });
  await expect(execute({ to: 1 })).rejects.toMatchObject({ code: 'SCHEMA_VALIDATION_ERROR' });
});

it('names the tool that was probably meant', () => {
  expect(() => mapTools(['calculater'])).toThrow('Did you mean `calculator`?');
});
