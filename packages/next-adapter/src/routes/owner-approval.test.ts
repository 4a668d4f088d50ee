import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqliteStore } from '@beddel/store-sqlite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ECHO } from '../../test/agents.ts';
import { answer, askedIn, chatClient, SDKS, textOf, toolsOf } from '../../test/chat-client.ts';
import { calls, END, fakeGemini, says, sentIn } from '../../test/gemini.ts';
import { databaseFile, llm, parrot, shop, shopExecutor, steps, use } from '../../test/shop.ts';

const DONE = '{ id: done, type: output-generator, config: { template: { text: Done } } }';
const REFUND = steps(use('refund', 'refund', 5), DONE);
const statesOf = (message: any) => toolsOf(message).map((part: any) => part.state);

describe.each(SDKS)('the owner, with the stock client of ai %s,', (_version, sdk) => {
  async function ask(agents: Record<string, string>, options = {}) {
    const made = shop(agents, options);
    const chat = made.browser.chat(sdk);
    await chat.sendMessage({ text: 'Refund me' });
    expect(chat.error).toBeUndefined();
    return { ...made, chat, asked: askedIn(chat.lastMessage) };
  }

  it('approves a step, which runs once, and the same message goes on', async () => {
    const main = steps(llm('', 'before'), use('note', 'note', 1), use('refund', 'refund', 5), llm());
    const { chat, asked, ledger, browser } = await ask({ main }, parrot());
    expect(asked).toMatchObject([
      { toolName: 'refund', input: { amount: 5 }, toolCallId: expect.stringMatching(/^bdl_/) },
    ]);
    expect(browser.streams[0]!.slice(-4).map(({ type }) => type)).toEqual([
      'start-step',
      'tool-input-available',
      'tool-approval-request',
      'finish',
    ]);
    expect(ledger).toEqual(['note 1']);

    const { id } = chat.lastMessage;
    await answer(chat, asked[0], true);
    expect(browser.streams[1]!.slice(0, 2)).toMatchObject([
      { type: 'start', messageId: id },
      { type: 'tool-output-available' },
    ]);
    expect([chat.status, chat.messages.length, textOf(chat.lastMessage)]).toEqual([
      'ready',
      2,
      'Re: Refund meRe: Refund me',
    ]);
    expect([ledger, browser.posts]).toEqual([['note 1', 'refund 5'], 2]);
    const textIds = browser.streams.flat().flatMap((chunk) => (chunk.type === 'text-start' ? chunk.id : []));
    expect(new Set(textIds).size).toBe(2);
    // Earlier steps' results stay on the server.
    expect(JSON.stringify([browser.streams, await browser.get(`runs/${id}`)])).not.toMatch(/moved|result/);
  });

  it('refuses a step, which fails the run with their reason', async () => {
    const { chat, asked, ledger, browser } = await ask({ main: REFUND });
    await answer(chat, asked[0], false, 'Wrong order');
    expect(statesOf(chat.lastMessage)).toEqual(['output-denied']);
    expect(chat.error.message).toMatch(/Wrong order.*APPROVAL_DENIED/);
    expect([ledger, browser.posts]).toEqual([[], 2]);
  });

  it.each([
    [true, ['refund 5'], { content: { moved: 5 } }],
    [false, [], { error: expect.stringContaining('APPROVAL_DENIED') }],
  ])("answers %s to a model's tool call, and the model hears of it", async (approved, effects, told) => {
    const { gemini, requests } = fakeGemini(
      [
        says('One moment. '),
        calls('refund', { amount: 5 }, 'signature-1'),
        calls('note', { amount: 1 }),
        END,
      ],
      [says('That is settled.'), END],
    );
    const { chat, asked, ledger, browser } = await ask({ main: steps(llm('refund, note')) }, { gemini });
    expect(statesOf(chat.lastMessage)).toEqual(['input-available', 'output-available', 'approval-requested']);
    const types = browser.streams[0]!.map(({ type }) => type).join(' ');
    expect(types).toContain('tool-input-available tool-input-available');

    await answer(chat, asked[0], approved);
    expect([chat.status, textOf(chat.lastMessage)]).toEqual(['ready', 'One moment. That is settled.']);
    expect(statesOf(chat.lastMessage)).toEqual(
      approved ? Array(3).fill('output-available') : ['output-error', 'output-available', 'output-denied'],
    );
    expect([ledger, browser.posts, requests.length]).toEqual([['note 1', ...effects], 2, 2]);
    expect(sentIn(requests[1]!.body)[4].functionResponse.response).toMatchObject(told);

    await chat.sendMessage({ text: 'Thanks' });
    const history = sentIn(requests[2]!.body);
    expect(history.filter((part: any) => part.functionCall)).toMatchObject([
      { functionCall: { name: 'refund' }, thoughtSignature: 'signature-1' },
      { functionCall: { name: 'note' } },
    ]);
    expect(JSON.stringify(history)).not.toContain('bdl_');
  });

  it.each(['a step', 'a tool'])(
    "sees the module and input of a sub-agent's sub-agent, called as %s",
    async (way) => {
      const sub = (id: string) => `{ id: sub, type: call-agent, config: { agentId: ${id}, input: {} } }`;
      const main = way === 'a step' ? steps(sub('middle')) : steps(llm('agent.middle'));
      const { chat, asked, ledger } = await ask(
        { main, middle: `\ninput: { type: object }${steps(sub('inner'))}`, inner: REFUND },
        fakeGemini([calls('agent_middle', {}), END], [says('Done'), END]),
      );
      expect(asked).toMatchObject([{ toolName: 'refund', input: { amount: 5 } }]);
      await answer(chat, asked[0], true);
      expect([chat.status, textOf(chat.lastMessage), ledger]).toEqual(['ready', 'Done', ['refund 5']]);
    },
  );

  it.each([true, false])('answers %s to an `approval` step', async (approved) => {
    const main = steps(
      '{ id: sure, type: approval, onError: continue, config: { message: "Really: $run.message?" } }',
      '{ id: say, type: output-generator, config: { template: $stepResult.sure } }',
    );
    const { chat, asked, browser } = await ask({ main });
    expect(asked).toMatchObject([{ toolName: 'approval', input: { message: 'Really: Refund me?' } }]);
    await answer(chat, asked[0], approved, 'Because');
    expect(JSON.parse(textOf(chat.lastMessage))).toEqual({ approved, by: 'ann', comment: 'Because' });
    expect([chat.status, browser.posts]).toEqual(['ready', 2]);
  });

  const FAN_OUTS = {
    branches: `{ id: all, type: parallel, config: { steps: [${[1, 2, 3].map((n) => use(`r${n}`, 'refund', n, 'onError: continue,'))}] } }`,
    items: `{ id: all, type: foreach, config: { items: [1, 2, 3], onError: collect, steps: [${use('r', 'refund', '$item')}] } }`,
  };
  it.each(Object.entries(FAN_OUTS))(
    'answers three %s in every order, and the join runs once, last',
    async (_name, all) => {
      for (const order of ['123', '132', '213', '231', '312', '321']) {
        const { chat, asked, ledger, browser } = await ask({ main: steps(all, use('join', 'note', 0)) });
        for (const amount of [...order].map(Number)) {
          expect(ledger).toEqual([]);
          await answer(
            chat,
            asked.find((part: any) => part.input.amount === amount),
            amount !== 2,
          );
        }
        expect([ledger.slice(0, 2).sort(), ledger.slice(2)]).toEqual([['refund 1', 'refund 3'], ['note 0']]);
        expect(statesOf(chat.lastMessage)).toEqual(['output-available', 'output-denied', 'output-available']);
        expect([chat.status, browser.posts]).toEqual(['ready', 2]);
      }
    },
  );

  it('has every answer settled when one refusal fails the other branches', async () => {
    const { chat, asked, browser } = await ask({ main: steps(FAN_OUTS.items.replace('collect', 'fail')) });
    for (const [at, part] of asked.entries()) await answer(chat, part, at !== 0);
    expect(chat.error.message).toContain('APPROVAL_DENIED');
    expect(statesOf(chat.lastMessage)).not.toContain('approval-responded');
    expect(browser.posts).toBe(2);
  });

  it('is asked a second time in the same message', async () => {
    const { chat, asked, ledger, browser } = await ask({
      main: steps(use('a', 'refund', 1), use('b', 'refund', 2), DONE),
    });
    await answer(chat, asked[0], true);
    expect([statesOf(chat.lastMessage), ledger]).toEqual([
      ['output-available', 'approval-requested'],
      ['refund 1'],
    ]);
    await answer(chat, askedIn(chat.lastMessage)[0], true);
    expect([textOf(chat.lastMessage), ledger, browser.posts]).toEqual(['Done', ['refund 1', 'refund 2'], 3]);
    expect(chat.messages).toHaveLength(2);
  });

  it.each([
    ['a step', steps(use('refund', 'refund', 13)), 'error'],
    ['a step that may fail', steps(use('refund', 'refund', 13, 'onError: continue,'), DONE), 'ready'],
    ['a tool', steps(llm('refund')), 'ready'],
  ])('is shown that %s failed after it was approved', async (_name, main, status) => {
    const { chat, asked, browser } = await ask(
      { main },
      fakeGemini([calls('refund', { amount: 13 }), END], [says('Sorry'), END]),
    );
    await answer(chat, asked[0], true);
    expect(toolsOf(chat.lastMessage).at(-1)).toMatchObject({
      state: 'output-error',
      errorText: expect.stringContaining('The bank said no.'),
    });
    expect([chat.status, browser.posts]).toEqual([status, 2]);
  });

  it('is given a trace id that the log has, when the run fails after the answer', async () => {
    const primitives = { boom: () => Promise.reject(new Error('disk on fire')) };
    const main = steps(use('refund', 'refund', 5), '{ id: boom, type: boom, config: {} }');
    const { chat, asked, logged } = await ask({ main }, { primitives });
    await answer(chat, asked[0], true);
    const { message } = chat.error;
    const lines = logged.map(([line]) => line);
    expect([...new Set(lines)]).toEqual([expect.stringContaining(message.match(/trace (.*)\)/)[1])]);
    await chat.resumeStream();
    expect([chat.error.message, logged.length]).toEqual([message, lines.length]);
  });

  it.each([
    ['a manager', use('payout', 'payout', 9)],
    ['a time', '{ id: nap, type: sleep, config: { for: 1h } }'],
  ])('does not post again while the run goes on to wait for %s', async (_name, next) => {
    const { chat, asked, browser } = await ask({ main: steps(use('refund', 'refund', 5), next) });
    await answer(chat, asked[0], true);
    expect([chat.status, statesOf(chat.lastMessage), browser.posts]).toEqual([
      'ready',
      ['output-available'],
      2,
    ]);
  });

  it('does not post again when no worker takes the run up in time', async () => {
    const { chat, asked, browser, instance, handler, ledger } = await ask({ main: REFUND });
    browser.handler = instance({ scheduler: { dispatch() {} }, maxDuration: '30ms' });
    await answer(chat, asked[0], true);
    expect([chat.status, statesOf(chat.lastMessage), browser.posts]).toEqual(['ready', ['output-error'], 2]);

    await handler.app.recover();
    await chat.resumeStream();
    expect([statesOf(chat.lastMessage), textOf(chat.lastMessage), ledger]).toEqual([
      ['output-available'],
      'Done',
      ['refund 5'],
    ]);
  });

  describe('whose answer is not the real one', () => {
    /** Another tab with the same message, edited as given. */
    function copyOf(chat: any, browser: any, edit = (_part: any) => {}) {
      const messages = structuredClone(chat.messages);
      const [part] = askedIn(messages.at(-1));
      edit(part);
      return { copy: chatClient(sdk, browser.fetch, 'main', { messages }), part };
    }

    it("gets 404 for an approval that was never issued, or is another user's", async () => {
      const { chat, ledger, browser, as } = await ask({ main: REFUND });
      const forged = copyOf(chat, browser, (part) =>
        Object.assign(part.approval, { id: crypto.randomUUID() }),
      );
      const others = [as('bob'), as('max:manager'), as()].map((other) => copyOf(chat, other));
      for (const { copy, part } of [forged, ...others]) {
        await answer(copy, part, true);
        expect(copy.error.message).toContain('APPROVAL_NOT_FOUND');
      }
      expect([ledger, browser.posts]).toEqual([[], 2]);
    });

    it('cannot change what runs by editing the part', async () => {
      const { chat, ledger, browser } = await ask({ main: REFUND });
      const { copy, part } = copyOf(chat, browser, (part) =>
        Object.assign(part, { toolName: 'note', input: { amount: 9000 } }),
      );
      await answer(copy, part, true);
      expect(ledger).toEqual(['refund 5']);
    });

    it('cannot answer for a manager', async () => {
      const { chat, ledger, browser } = await ask({ main: steps(use('payout', 'payout', 9)) });
      const { id } = chat.lastMessage.parts.find((part: any) => part.type === 'data-approval');
      const part = {
        type: 'dynamic-tool',
        toolName: 'payout',
        toolCallId: `bdl_${id}`,
        state: 'approval-requested',
        approval: { id },
      };
      chat.lastMessage.parts.push(part);
      await answer(chat, part, true);
      expect([chat.error.message, ledger, browser.posts]).toEqual([
        expect.stringContaining('APPROVAL_FORBIDDEN'),
        [],
        2,
      ]);
    });

    it('gets the same outcome for the same answer, and 409 for the other', async () => {
      const { chat, asked, ledger, browser } = await ask({ main: REFUND });
      const [same, other] = [copyOf(chat, browser), copyOf(chat, browser)];
      await Promise.all([answer(chat, asked[0], true), answer(same.copy, same.part, true)]);
      await answer(other.copy, other.part, false);
      expect(same.copy.messages).toEqual(chat.messages);
      expect(other.copy.error.message).toContain('APPROVAL_CLOSED');
      expect([ledger, browser.posts]).toEqual([['refund 5'], 4]);
    });

    it('gets 409 once it has expired', async () => {
      const { chat, asked, ledger, browser } = await ask({ main: REFUND }, { approval: { expires: '1h' } });
      vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_001 });
      onTestFinished(() => void vi.useRealTimers());
      await answer(chat, asked[0], true);
      expect(chat.error.message).toContain('expired');
      await chat.resumeStream();
      expect([statesOf(chat.lastMessage), ledger, browser.posts]).toEqual([['output-error'], [], 2]);
    });

    it('has the open ones count, wherever the closed one stands', async () => {
      const { chat, asked, ledger, browser } = await ask({ main: steps(FAN_OUTS.items) });
      await browser.call('POST', `approvals/${asked[0].approval.id}`, { approved: false });
      for (const part of asked) await answer(chat, part, true);
      expect(chat.error.message).toContain('APPROVAL_CLOSED');
      await chat.resumeStream();
      expect([chat.status, ledger.sort()]).toEqual(['ready', ['refund 2', 'refund 3']]);
    });
  });

  it('answers after a restart, on a real file', async () => {
    const file = databaseFile();
    const main = steps(use('note', 'note', 1), use('refund', 'refund', 5), DONE);
    const { chat, asked, ledger, browser, handler, instance } = await ask(
      { main },
      { store: sqliteStore(file) },
    );
    await handler.app.close();
    browser.handler = instance({ store: sqliteStore(file) });
    await answer(chat, asked[0], true);
    await browser.handler.app.close();
    expect([textOf(chat.lastMessage), ledger]).toEqual(['Done', ['note 1', 'refund 5']]);
  });

  it('answers through another route, after a reload of the code and an edit that took the approval out', async () => {
    const ledger: string[] = [];
    const before = vi.fn();
    const hooked = () => {
      const executor = shopExecutor(ledger);
      executor.use({ before: (moduleId: string) => void before(moduleId) });
      return executor;
    };
    const { chat, asked, browser, instance, agentsPath } = await ask(
      { main: REFUND },
      { executor: hooked() },
    );
    writeFileSync(join(agentsPath, 'main.yaml'), `metadata: { name: main, version: "2.0.0" }${ECHO}`);
    browser.handler = instance({ executor: hooked() });
    await answer(chat, asked[0], true);
    expect([textOf(chat.lastMessage), ledger, browser.posts]).toEqual(['Done', ['refund 5'], 2]);
    expect(before.mock.calls.flat()).toEqual(['agent.main', 'refund']);
  });
});
