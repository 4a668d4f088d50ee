import { Executor, Registry } from '@beddel/core-executor';
import { describe, expect, it } from 'vitest';
import { chunksOf, failureOf, HELLO } from '../../test/agents.ts';
import { SDKS, textOf } from '../../test/chat-client.ts';
import { calls, END, geminiWith, says, sentIn } from '../../test/gemini.ts';
import { llm, parrot, shop, steps } from '../../test/shop.ts';

const READ = '{ id: row, type: module, config: { id: read } }';
const RETURN = '\nreturn: { row: $stepResult.row }';

/** An agent that returns what the module `read` gives. */
function reading(row: object, yaml: string, gemini = parrot().gemini) {
  const registry = new Registry();
  registry.register('read', {
    description: 'Reads a row.',
    inputSchema: { type: 'object' },
    outputSchema: { type: 'object' },
    execute: () => row,
  });
  return shop({ main: yaml + RETURN }, { executor: new Executor({ registry }), gemini });
}

describe('a big integer in a result', () => {
  const ROW = { id: 9007199254740993n };
  const SHOWN = { row: { id: '9007199254740993' } };

  it('is text in a JSON answer', async () => {
    const response = await reading(ROW, steps(READ)).post({ agentId: 'main' });
    expect([response.headers.get('content-type'), await response.json()]).toEqual([
      'application/json',
      SHOWN,
    ]);
  });

  it('is text in a prompt that quotes its row', async () => {
    const quote = '{ id: answer, type: chat, config: { prompt: "Row: $stepResult.row" } }';
    const chat = reading(ROW, steps(READ, quote)).browser.chat(SDKS[0]![1]);
    await chat.sendMessage({ text: 'Hi' });
    expect(textOf(chat.lastMessage)).toBe(`Re: Row: ${JSON.stringify(SHOWN.row)}`);
  });

  it('stays hidden from the model as a pinned field that the tool hands back', async () => {
    const { gemini } = geminiWith((body) => {
      const result = sentIn(body).find((part: any) => part.functionResponse)?.functionResponse;
      return [result ? says(JSON.stringify(result.response.content)) : calls('read', {}), END];
    });
    const tool = '{ name: read, with: { id: $stepResult.row.id } }';
    const chat = reading({ ...ROW, name: 'Ada' }, steps(READ, llm(tool)), gemini).browser.chat(SDKS[0]![1]);
    await chat.sendMessage({ text: 'Hi' });
    expect(textOf(chat.lastMessage)).toBe('{"name":"Ada"}');
  });

  it('is text in a message that is made of the result', async () => {
    const chat = reading(ROW, steps(READ)).browser.chat(SDKS[0]![1]);
    await chat.sendMessage({ text: 'Hi' });
    expect(textOf(chat.lastMessage)).toBe(JSON.stringify(SHOWN));
  });

  it('is text at the end of a stream', async () => {
    const { post } = reading(ROW, steps(READ, llm()));
    const chunks = await chunksOf(post({ agentId: 'main', messages: HELLO }));
    expect(chunks.at(-2)).toEqual({ type: 'data-result', data: SHOWN });
  });

  it('is text in the thread and the run, and leaves the chat free', async () => {
    const { browser } = reading(ROW, `\nmemory: true${steps(READ, llm())}`);
    const chat = browser.chat(SDKS[0]![1]);
    await chat.sendMessage({ text: 'One' });
    await chat.sendMessage({ text: 'Two' });
    expect(chat.error).toBeUndefined();
    const { messages } = await browser.get('threads/chat-1');
    expect(messages[3].parts.at(-1)).toEqual({ type: 'data-result', data: SHOWN });
    expect(await browser.get(`runs/${messages[3].id}`)).toMatchObject({ status: 'done', result: SHOWN });
  });
});

describe('a result that contains itself', () => {
  const ROW: Record<string, unknown> = {};
  ROW.parent = ROW;

  it('fails a JSON answer', async () => {
    const { post } = reading(ROW, steps(READ));
    expect(await failureOf(post({ agentId: 'main' }))).toMatchObject({ status: 500, code: 'INTERNAL_ERROR' });
  });

  it('ends a stream with an error', async () => {
    const { post } = reading(ROW, steps(READ, llm()));
    expect((await chunksOf(post({ agentId: 'main', messages: HELLO }))).slice(-2)).toEqual([
      { type: 'error', errorText: expect.stringContaining('INTERNAL_ERROR') },
      { type: 'finish', finishReason: 'error' },
    ]);
  });
});
