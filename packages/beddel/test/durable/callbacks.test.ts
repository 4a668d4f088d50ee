import { scriptedModel } from 'beddel/testing';
import { expect, it } from 'vitest';
import { site } from '../site.ts';

it("keeps a callback's edits from the steps of a journaled run, whose replay would not make them", async () => {
  const workflow = [
    { id: 'ask', type: 'llm', config: { model: 'fast', messages: '$input.messages', onFinish: 'save' } },
  ];
  const saved: unknown[] = [];
  const save = ({ input, text, usage }: any) => {
    input.messages.push({ role: 'assistant', content: text });
    usage.outputTokens = 0;
    saved.push(...input.messages);
  };
  const result = { messages: '$input.messages', tokens: '$stepResult.ask.usage.outputTokens' };
  const { app } = site(
    { main: { durable: true, workflow, return: result } },
    { models: { fast: scriptedModel([{ text: 'Hello', usage: { outputTokens: 7 } }]) }, callbacks: { save } },
  );
  const question = { role: 'user', content: 'Hi' };
  expect(await app().run('main', { messages: [question] })).toEqual({ messages: [question], tokens: 7 });
  expect(saved).toHaveLength(2);
});
