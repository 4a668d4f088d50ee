import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it, vi } from 'vitest';
import { answer, asJson, askedIn, SDKS, textOf, toolsOf, until } from '../../test/chat-client.ts';
import { END, geminiWith, says, sentIn } from '../../test/gemini.ts';
import { shop, steps, use } from '../../test/shop.ts';

const ROUNDS = 8;
const TALK = '{ id: talk, type: llm, config: { stream: true, prompt: Note it., tools: [note] } }';
const LOOP = `{ id: rounds, type: loop, config: { max: ${ROUNDS}, steps: [${TALK}, ${use('refund', 'refund', 5)}] } }`;

/** It gives every tool call the same id, as some providers do. */
const NOTE = { functionCall: { id: 'call_0', name: 'note', args: { amount: 1 } } };
const noting = () =>
  geminiWith((body) => [
    sentIn(body).length === 1
      ? { candidates: [{ content: { role: 'model', parts: [NOTE] } }] }
      : says('Noted. '),
    END,
  ]);

describe.each(SDKS)('a chat that waits in each round, with the stock client of ai %s,', (_version, sdk) => {
  async function approveAll(main: string, options = {}) {
    const made = shop({ main, sub: steps(TALK) }, { ...noting(), ...options });
    const chat = made.browser.chat(sdk);
    await chat.sendMessage({ text: 'Refund me' });
    while (askedIn(chat.lastMessage).length > 0) await answer(chat, askedIn(chat.lastMessage)[0], true);
    expect(chat.error).toBeUndefined();
    return { ...made, chat };
  }

  it('has one message with the text and the calls of every round, also in its thread', async () => {
    const { chat, browser, ledger } = await approveAll(`\nmemory: true${steps(LOOP)}`);
    expect(textOf(chat.lastMessage)).toBe('Noted. '.repeat(ROUNDS));
    expect(toolsOf(chat.lastMessage).map(({ state }: any) => state)).toEqual(
      Array(2 * ROUNDS).fill('output-available'),
    );
    expect(ledger).toHaveLength(2 * ROUNDS);
    expect((await browser.get('threads/chat-1')).messages.at(-1).parts).toEqual(
      asJson(chat.lastMessage.parts),
    );
  });

  it('reads no more of the journal for a late answer than for an early one', async () => {
    const store = memoryStore();
    const entries = vi.spyOn(store, 'entries');
    await approveAll(steps(LOOP.replace(TALK, use('note', 'note', 1)).replace(`${ROUNDS}`, '40')), { store });
    expect(Math.max(...entries.mock.results.map(({ value }) => value.length))).toBeLessThan(20);
  });

  it('ends as one that has streamed, although no round that did is replayed', async () => {
    const once = TALK.replace('type:', 'if: "${{ !has(stepResult.refund) }}", type:');
    const { chat, browser } = await approveAll(steps(LOOP.replace(TALK, once)));
    expect(textOf(chat.lastMessage)).toBe('Noted. ');
    expect(browser.streams.at(-1)!.at(-1)).toEqual({ type: 'finish', finishReason: 'stop' });
  });

  it('ends as one that has streamed, although the sub-agent that did is not entered again', async () => {
    const sub = '{ id: sub, type: call-agent, config: { agentId: sub } }';
    const { browser } = await approveAll(steps(sub, use('refund', 'refund', 5)));
    expect(browser.streams.at(-1)!.at(-1)).toEqual({ type: 'finish', finishReason: 'stop' });
  });

  it('gives a call after a finished sub-agent an id of its own', async () => {
    const sub = '{ id: sub, type: call-agent, config: { agentId: sub } }';
    const { browser } = shop(
      { main: steps(sub, use('refund', 'refund', 5), TALK), sub: steps(TALK) },
      noting(),
    );
    const chat = browser.chat(sdk);
    await chat.sendMessage({ text: 'Refund me' });
    await answer(chat, askedIn(chat.lastMessage)[0], true);
    expect(toolsOf(chat.lastMessage).map(({ toolName }: any) => toolName)).toEqual([
      'note',
      'refund',
      'note',
    ]);
  });

  it('sends the whole message to a client that comes back while a late round runs', async () => {
    const { promise: reached, resolve: reach } = Promise.withResolvers<void>();
    const { promise: freed, resolve: free } = Promise.withResolvers<void>();
    let turns = 0;
    async function* turn() {
      if (++turns === ROUNDS) await Promise.all([reach(), freed]);
      yield* [says(`${turns} `), END];
    }
    const { browser } = shop({ main: steps(LOOP) }, geminiWith(turn));
    const chat = browser.chat(sdk);
    await chat.sendMessage({ text: 'Refund me' });
    while (turns < ROUNDS - 1) await answer(chat, askedIn(chat.lastMessage)[0], true);
    const answered = answer(chat, askedIn(chat.lastMessage)[0], true);
    await reached;

    const returning = browser.chat(sdk);
    const streams = browser.streams.length;
    const resumed = returning.resumeStream();
    await until(() => browser.streams.length > streams);
    free();
    await Promise.all([answered, resumed]);
    expect(textOf(returning.lastMessage)).toBe('1 2 3 4 5 6 7 8 ');
  });
});
