import { setImmediate as nextTurn } from 'node:timers/promises';
import { createIdentity } from '@beddel/core-executor';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { CHAT, chunksOf, ECHO, HELLO, serve } from '../../test/agents.ts';
import { chatClient, SDKS, textOf } from '../../test/chat-client.ts';
import { calls, END, fakeGemini, says } from '../../test/gemini.ts';

it('answers other callers as the agent does: with JSON, or with a stream', async () => {
  const { post, handler } = serve({ echo: ECHO, chat: CHAT }, fakeGemini([says('Hi'), END]));
  expect((await (await post({ agentId: 'echo', n: 1 })).json()).input).toEqual({ n: 1 });
  expect(
    (await handler.app.run('echo', { n: 2 }, { identity: createIdentity({ id: 'job' }) })).input,
  ).toEqual({ n: 2 });

  const response = await post({ agentId: 'chat', messages: HELLO });
  expect(response.headers.get('content-type')).toContain('text/event-stream');
  expect(response.headers.get('cache-control')).toContain('no-transform');
  expect((await chunksOf(response)).at(-1).type).toBe('finish');
});

describe.each(SDKS)('the stock chat client of ai %s', (_version, sdk) => {
  it('shows a tool call and its answer, and sends both back in the next turn', async () => {
    const { gemini, requests } = fakeGemini(
      [says('Let me look. '), calls('stock', { item: 'mug' }, 'signature-1'), END],
      [says('We have '), says('four.'), END],
      [says('You are welcome.'), END],
    );
    const execute = vi.fn(() => ({ left: 4 }));
    const stock = { description: 'Counts an item.', parameters: z.object({ item: z.string() }), execute };
    const desk = CHAT.replace('stream: true', 'stream: true, tools: [stock]');
    const chat = chatClient(sdk, serve({ desk }, { gemini, tools: { stock } }).handler, 'desk');

    await chat.sendMessage({ text: 'Any mugs?' });
    expect(chat.error).toBeUndefined();
    expect(textOf(chat.lastMessage)).toBe('Let me look. We have four.');
    expect(chat.lastMessage.parts.filter(sdk.isToolUIPart)).toMatchObject([
      { toolName: 'stock', state: 'output-available', input: { item: 'mug' }, output: { left: 4 } },
    ]);

    await chat.sendMessage({ text: 'Thanks' });
    expect([chat.status, chat.messages.length, textOf(chat.lastMessage)]).toEqual([
      'ready',
      4,
      'You are welcome.',
    ]);
    expect(requests[2]!.body.contents.flatMap((turn: any) => turn.parts)).toMatchObject([
      { text: 'Any mugs?' },
      { text: 'Let me look. ' },
      { functionCall: { name: 'stock' }, thoughtSignature: 'signature-1' },
      { functionResponse: { name: 'stock' } },
      { text: 'We have four.' },
      { text: 'Thanks' },
    ]);
    expect(execute).toHaveBeenCalledOnce();
  });

  it('gets a message from an agent that does not stream, whose schema knows `messages` alone', async () => {
    const plain = `
input: { type: object, properties: { messages: { type: array } }, additionalProperties: false }
workflow: [{ id: say, type: output-generator, config: { template: { text: "$run.message in $run.chatId" } } }]`;
    const chat = chatClient(sdk, serve({ plain }).handler, 'plain');
    await chat.sendMessage({ text: 'Hello' });
    await chat.regenerate({ messageId: chat.lastMessage.id });
    expect(chat.messages.map(textOf)).toEqual(['Hello', 'Hello in chat-1']);
    expect(chat.status).toBe('ready');
  });

  it("shows an error when a sub-agent's stream breaks, and can go on afterwards", async () => {
    async function* breaks() {
      yield says('So far');
      await vi.waitUntil(() => textOf(chat.lastMessage) === 'So far', 10_000);
      throw new Error('socket hang up');
    }
    const outer = '\nworkflow: [{ id: ask, type: call-agent, config: { agentId: inner } }]';
    const { handler } = serve({ outer, inner: CHAT }, fakeGemini(breaks(), [says('All of it'), END]));
    const chat = chatClient(sdk, handler, 'outer');

    await chat.sendMessage({ text: 'Hello' });
    expect(chat.status).toBe('error');
    expect(chat.error.message).toContain('MODEL_FAILED');
    expect(chat.error.message).not.toContain('socket');

    await chat.sendMessage({ text: 'Again' });
    expect([chat.status, textOf(chat.lastMessage)]).toEqual(['ready', 'All of it']);
  });

  it('shows a refusal as an error', async () => {
    const chat = chatClient(sdk, serve({}).handler, 'nobody');
    await chat.sendMessage({ text: 'Hello' });
    expect(JSON.parse(chat.error.message).error.code).toBe('AGENT_NOT_FOUND');
  });
});

describe('a client in mid-stream', () => {
  async function startStream(total: number, word: string) {
    const provider = { sent: 0 };
    async function* words() {
      for (; provider.sent < total; provider.sent++) {
        await nextTurn();
        yield says(word);
      }
      yield END;
    }
    const { gemini, requests } = fakeGemini(words());
    const later = vi.fn(() => ({}));
    const ended = Promise.withResolvers<void>();
    const { post, logged } = serve(
      { chat: `${CHAT}\n  - { id: later, type: later, config: {} }` },
      { gemini, primitives: { later }, onEvent: (event) => event.type === 'run.end' && ended.resolve() },
    );
    const connection = new AbortController();
    const response = await post({ agentId: 'chat', messages: HELLO }, { signal: connection.signal });
    return { response, connection, provider, requests, later, logged, ended: ended.promise };
  }

  it.each(['cancels the body', 'aborts the request'])(
    'who %s stops the provider and the run',
    async (way) => {
      const { response, connection, provider, requests, later, logged, ended } = await startStream(
        40,
        'word ',
      );
      const reader = response.body!.getReader();
      await reader.read();
      await reader.read();
      if (way === 'cancels the body') await reader.cancel();
      else connection.abort();

      await ended;
      expect(requests[0]!.signal.aborted).toBe(true);
      expect(provider.sent).toBeLessThan(40);
      expect(later).not.toHaveBeenCalled();
      expect(logged).toEqual([]);
    },
  );

  it('who reads slowly holds the provider back, and loses nothing', async () => {
    const { response, provider } = await startStream(1000, 'x'.repeat(4000));
    for (let turn = 0; turn < 2000; turn++) await nextTurn();
    expect(provider.sent).toBeLessThan(300);

    const deltas = (await chunksOf(response)).flatMap((chunk) => chunk.delta ?? []);
    expect(deltas.join('')).toHaveLength(4_000_000);
  });
});
