import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqliteStore } from '@beddel/store-sqlite';
import { describe, expect, it } from 'vitest';
import { answer, asJson, askedIn, SDKS, textOf, toolsOf, until } from '../../test/chat-client.ts';
import { calls, END, fakeGemini, geminiWith, says, sentIn, thinks } from '../../test/gemini.ts';
import { databaseFile, llm, parrot, shop, stalling, steps, use } from '../../test/shop.ts';

const DURABLE = '\ndurable: true';
const approvalIn = (message: any) => message.parts.find((part: any) => part.type === 'data-approval');
/** Parts without the ids that each run makes anew. */
const partsOf = (message: any) => asJson(message.parts.map(({ toolCallId: _, ...part }: any) => part));

describe.each(SDKS)('the stock client of ai %s', (_version, sdk) => {
  describe('whose stream is cut', () => {
    const main = DURABLE + steps(use('first', 'note', 1), llm('note'), use('last', 'note', 3));
    async function* slowly(frames: unknown[]) {
      for (const frame of frames) yield await nextTurn(frame);
    }
    const model = () =>
      geminiWith((body) =>
        slowly(
          sentIn(body).at(-1).functionResponse
            ? [says('It is '), says('noted.'), END]
            : [
                thinks('Hm. '),
                thinks('A note.'),
                says('Let me '),
                says('see. '),
                calls('note', { amount: 2 }, 'sig'),
                END,
              ],
        ),
      );

    it.each([
      ['the same instance', false, false],
      ['another instance', true, false],
      ['the same instance, once the run has ended', false, true],
      ['another instance, once the run has ended', true, true],
    ])('at any chunk gets the uncut message from %s', async (_name, elsewhere, late) => {
      const whole = shop({ main }, model()).browser;
      const uncut = whole.chat(sdk);
      await uncut.sendMessage({ text: 'Note it' });
      expect(textOf(uncut.lastMessage)).toBe('Let me see. It is noted.');

      for (let cut = 0; cut <= whole.streams[0]!.length; cut++) {
        const { gemini, requests } = model();
        const { browser, instance, ledger, handler } = shop({ main }, { gemini });
        const chat = browser.chat(sdk);
        browser.cutAfter = cut;
        await chat.sendMessage({ text: 'Note it' });
        expect(chat.status).toBe('error');
        if (late) await until(async () => (await handler.app.runs.list({ status: 'done' })).runs.length);
        if (elsewhere) browser.handler = instance();

        await chat.resumeStream();
        expect([chat.status, chat.messages.length]).toEqual(['ready', 2]);
        expect(partsOf(chat.lastMessage)).toEqual(partsOf(uncut.lastMessage));
        expect([ledger, requests.length]).toEqual([['note 1', 'note 2', 'note 3'], 2]);
      }
    });

    it('at any chunk after an approval gets the rest, and the effect happens once', async () => {
      for (let cut = 0, total = 1; cut <= total; cut++) {
        const { browser, ledger } = shop(
          { main: steps(llm('', 'before'), use('refund', 'refund', 5), llm()) },
          parrot(),
        );
        const chat = browser.chat(sdk);
        await chat.sendMessage({ text: 'Hi' });
        browser.cutAfter = cut;
        await answer(chat, askedIn(chat.lastMessage)[0], true);
        if (browser.streams[1]!.at(-1)?.type !== 'finish') total++;
        await chat.resumeStream();
        expect([chat.status, chat.messages.length, textOf(chat.lastMessage)]).toEqual([
          'ready',
          2,
          'Re: HiRe: Hi',
        ]);
        expect([toolsOf(chat.lastMessage), ledger, browser.posts]).toMatchObject([
          [{ state: 'output-available' }],
          ['refund 5'],
          2,
        ]);
      }
    });

    it('gets the words so far, and then the rest, on a page that was reloaded', async () => {
      const { turn, goOn } = stalling('So far, ', 'so good.');
      const { browser } = shop({ main: `${DURABLE}\nmemory: true${steps(llm())}` }, fakeGemini(turn));
      const before = browser.chat(sdk);
      const sending = before.sendMessage({ text: 'Hi' });
      await until(() => textOf(before.lastMessage ?? { parts: [] }) === 'So far, ');
      await Promise.all([before.stop(), sending]);

      const chat = await browser.reopen(sdk);
      const resuming = chat.resumeStream();
      await until(() => textOf(chat.lastMessage) === 'So far, ');
      goOn();
      await resuming;
      expect(chat.messages.map(textOf)).toEqual(['Hi', 'So far, so good.']);
      expect(chat.lastMessage.id).toBe(before.lastMessage.id);
    });
  });

  it('has nothing to resume in a chat without a journaled run', async () => {
    const { browser } = shop({ main: steps(llm()) }, parrot());
    const chat = browser.chat(sdk);
    await chat.sendMessage({ text: 'Hi' });
    await chat.resumeStream();
    expect([chat.status, chat.messages.length, browser.streams.length]).toEqual(['ready', 2, 1]);
  });

  it.each([
    [true, 'approved', ['payout 9']],
    [false, 'refused', []],
  ])('learns by resuming that a manager answered %s, after a restart', async (approved, state, effects) => {
    const file = databaseFile();
    const { gemini } = fakeGemini(
      [says('I will ask. '), calls('payout', { amount: 9 }), END],
      [says('Decided.'), END],
    );
    const { browser, as, ledger, handler, instance } = shop(
      { main: steps(llm('payout')) },
      { gemini, store: sqliteStore(file) },
    );
    const chat = browser.chat(sdk);
    await chat.sendMessage({ text: 'Pay me' });
    expect([approvalIn(chat.lastMessage).data, askedIn(chat.lastMessage)]).toEqual([
      { state: 'waiting' },
      [],
    ]);
    const waiting = asJson(chat.messages);
    await chat.resumeStream();
    expect(asJson(chat.messages)).toEqual(waiting);
    await handler.app.close();

    const office = instance({ store: sqliteStore(file) });
    browser.handler = instance({ store: sqliteStore(file) });
    await as('max:manager', office).call('POST', `approvals/${approvalIn(chat.lastMessage).id}`, {
      approved,
    });
    await chat.resumeStream();
    await Promise.all([office.app.close(), browser.handler.app.close()]);
    expect([chat.status, chat.messages.length, textOf(chat.lastMessage)]).toEqual([
      'ready',
      2,
      'I will ask. Decided.',
    ]);
    expect([approvalIn(chat.lastMessage).data.state, ledger, browser.posts]).toEqual([state, effects, 1]);
  });

  it('is asked again on resuming only what is still open, and can answer that', async () => {
    const each = `{ id: all, type: foreach, config: { items: [1, 2, 3], onError: collect, steps: [${use('r', 'refund', '$item')}] } }`;
    const { browser, ledger } = shop({ main: steps(each) });
    const first = browser.chat(sdk);
    await first.sendMessage({ text: 'Hi' });
    const ids = askedIn(first.lastMessage).map((part: any) => part.approval.id);
    await browser.call('POST', `approvals/${ids[0]}`, { approved: true });
    await browser.call('POST', `approvals/${ids[1]}`, { approved: false });

    const chat = browser.chat(sdk);
    await chat.resumeStream();
    expect(toolsOf(chat.lastMessage).map((part: any) => part.state)).toEqual([
      'output-available',
      'output-error',
      'approval-requested',
    ]);
    expect(browser.streams[1]!.filter(({ type }) => type === 'tool-approval-request')).toMatchObject([
      { approvalId: ids[2] },
    ]);
    await answer(chat, askedIn(chat.lastMessage)[0], true);
    expect([chat.status, ledger]).toEqual(['ready', ['refund 1', 'refund 3']]);
  });

  it('answers its own approval while a manager holds the other tool call', async () => {
    const { gemini } = fakeGemini(
      [calls('payout', { amount: 9 }), calls('refund', { amount: 5 }), END],
      [says('Both.'), END],
    );
    const { browser, as, ledger } = shop({ main: steps(llm('payout, refund')) }, { gemini });
    const chat = browser.chat(sdk);
    await chat.sendMessage({ text: 'Hi' });
    await answer(chat, askedIn(chat.lastMessage)[0], true);
    expect([chat.status, ledger, browser.posts]).toEqual(['ready', ['refund 5'], 2]);
    await as('max:manager').call('POST', `approvals/${approvalIn(chat.lastMessage).id}`, { approved: true });
    await chat.resumeStream();
    expect([textOf(chat.lastMessage), ledger]).toEqual(['Both.', ['refund 5', 'payout 9']]);
  });

  it.each(['its chat', 'its id'])(
    'leaves a durable run going, until it is cancelled by %s through another instance',
    async (way) => {
      const { gemini, requests } = fakeGemini(stalling('So far', '.').turn);
      const main = DURABLE + steps(llm(), use('later', 'note', 1));
      const { browser, instance, ledger } = shop({ main }, { gemini, limits: { lease: 600 } });
      const chat = browser.chat(sdk);
      browser.cutAfter = 4;
      await chat.sendMessage({ text: 'Hi' });
      const run = `runs/${chat.lastMessage.id}`;
      browser.handler = instance();
      expect([(await browser.get(run)).status, requests[0]!.signal.aborted]).toEqual(['running', false]);

      await browser.call('DELETE', way === 'its chat' ? 'chat-1/stream' : run);
      await chat.resumeStream();
      expect([chat.error.message, textOf(chat.lastMessage)]).toEqual([
        expect.stringContaining('CANCELLED'),
        'So far',
      ]);
      expect([(await browser.get(run)).status, requests[0]!.signal.aborted, ledger]).toEqual([
        'cancelled',
        true,
        [],
      ]);
    },
  );

  it('stops a journaled run that is not durable by leaving', async () => {
    const { gemini, requests } = fakeGemini(stalling('So far', '.').turn);
    const { browser, ledger, logged } = shop(
      { main: steps(llm('refund'), use('later', 'note', 1)) },
      { gemini },
    );
    const chat = browser.chat(sdk);
    browser.cutAfter = 4;
    await chat.sendMessage({ text: 'Hi' });
    await until(async () => (await browser.get(`runs/${chat.lastMessage.id}`)).status === 'cancelled');
    expect([requests[0]!.signal.aborted, ledger, logged]).toEqual([true, [], []]);
  });

  it('sees no error for a model request that was tried again', async () => {
    const busy = () =>
      Response.json(
        { error: { code: 503, message: 'busy', status: 'UNAVAILABLE' } },
        { status: 503, headers: { 'retry-after': '0' } },
      );
    const chat = shop({ main: DURABLE + steps(llm()) }, fakeGemini(busy, [says('Here'), END])).browser.chat(
      sdk,
    );
    await chat.sendMessage({ text: 'Hi' });
    await chat.resumeStream();
    expect([chat.status, textOf(chat.lastMessage)]).toEqual(['ready', 'Here']);
  });

  it.each([
    ['nothing streamed', steps(use('note', 'note', 1)), [{ moved: 1 }], '{"moved":1}'],
    ['a step streamed', steps(use('note', 'note', 1), llm()), [], 'Re: Hi'],
    [
      'the file says `return`',
      `\nreturn: $stepResult.note${steps(use('note', 'note', 1), llm())}`,
      [{ moved: 1 }],
      'Re: Hi',
    ],
  ])('gets the same result live, resumed and from the run when %s', async (_name, main, results, text) => {
    const { browser } = shop({ main: DURABLE + main }, parrot());
    const chat = browser.chat(sdk);
    for (const act of [() => chat.sendMessage({ text: 'Hi' }), () => chat.resumeStream()]) {
      await act();
      expect(
        chat.lastMessage.parts.flatMap((part: any) => (part.type === 'data-result' ? part.data : [])),
      ).toEqual(results);
      expect(textOf(chat.lastMessage)).toBe(text);
    }
    expect((await browser.get(`runs/${chat.lastMessage.id}`)).result).toEqual(results[0]);
  });
});

it('asks the host to wait for a run that a resuming client has taken up and then left', async () => {
  const { turn, goOn } = stalling('So far', '.');
  const main = steps('{ id: nap, type: sleep, config: { for: 200ms } }', llm(), use('later', 'note', 1));
  const work: Promise<unknown>[] = [];
  const { browser, ledger } = shop(
    { main },
    { ...fakeGemini(turn), waitUntil: (each: any) => work.push(each) },
  );
  const chat = browser.chat(SDKS[1]![1]);
  await chat.sendMessage({ text: 'Hi' });
  await new Promise((resolve) => setTimeout(resolve, 210));
  const resuming = chat.resumeStream();
  await until(() => textOf(chat.lastMessage) === 'So far');
  await Promise.all([chat.stop(), resuming]);

  setTimeout(goOn, 20);
  await Promise.all(work);
  expect(ledger).toEqual(['note 1']);
});

it('keeps for a client that does not read no more than the message itself', async () => {
  const words = [...Array(5000).fill(says('word ')), END];
  const { post, handler } = shop({ main: DURABLE + steps(llm()) }, fakeGemini(words));
  const response = await post({ agentId: 'main', messages: 'Hi' });
  await until(async () => (await handler.app.runs.list({ status: 'done' })).runs.length);
  const wire = await response.text();
  expect(wire.match(/word /g)).toHaveLength(5000);
  expect(wire.length).toBeLessThan(25_000 + 2 * 64 * 1024);
});
