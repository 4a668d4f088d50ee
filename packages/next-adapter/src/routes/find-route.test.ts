import { Executor, Registry } from '@beddel/core-executor';
import { createBeddelHandler } from '@beddel/next-adapter';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { ECHO, failureOf, ROUTE, serve } from '../../test/agents.ts';
import { answer, askedIn, SDKS, textOf } from '../../test/chat-client.ts';
import { llm, parrot, shop, steps, use } from '../../test/shop.ts';

const [, sdk] = SDKS[1]!;
const PAYOUT = steps(use('payout', 'payout', '$input.amount'));
const WAITS = `\nmemory: true${steps(llm(), use('refund', 'refund', 5))}`;

it('answers 202 for a run that waits, and its result once a manager has approved', async () => {
  const { browser, as, handler, ledger } = shop({ main: PAYOUT });
  const { status, body, headers } = await browser.call('POST', '', { agentId: 'main', amount: 9 });
  expect([status, body, headers.get('cache-control')]).toEqual([
    202,
    { runId: expect.any(String), status: 'waiting' },
    'no-store',
  ]);

  const manager = as('max:manager');
  const { approvals } = await manager.get('approvals');
  expect(approvals).toMatchObject([
    { runId: body.runId, moduleId: 'payout', input: { amount: 9 }, requestedBy: 'ann' },
  ]);
  const decide = (who: typeof browser, decision: unknown) =>
    who.call('POST', `approvals/${approvals[0].id}`, decision);
  expect(await decide(as('ann:manager'), { approved: true })).toMatchObject({
    status: 403,
    code: 'APPROVAL_FORBIDDEN',
  });
  expect(await decide(as('bob'), { approved: true })).toMatchObject({
    status: 404,
    code: 'APPROVAL_NOT_FOUND',
  });
  for (const bad of [{}, { approved: 'yes' }, { approved: true, comment: 7 }])
    expect((await decide(manager, bad)).status).toBe(400);
  for (const _ of [1, 2])
    expect(await decide(manager, { approved: true })).toMatchObject({
      status: 200,
      body: { approved: true, by: 'max' },
    });
  expect(await decide(as('mia:manager'), { approved: true })).toMatchObject({
    status: 409,
    code: 'APPROVAL_CLOSED',
  });

  await handler.app.recover();
  expect(await browser.get(`runs/${body.runId}`)).toMatchObject({ status: 'done', result: { moved: 9 } });
  expect(ledger).toEqual(['payout 9']);
});

it('cancels a run that waits, and withdraws its approval', async () => {
  const { browser, as } = shop({ main: PAYOUT });
  const { body } = await browser.call('POST', '', { agentId: 'main', amount: 9 });
  expect(await browser.call('DELETE', `runs/${body.runId}`)).toMatchObject({
    status: 200,
    body: { status: 'cancelled' },
  });
  expect((await as('max:manager').get('approvals')).approvals).toEqual([]);
});

describe('a chat that waits', () => {
  async function waitingChat(user: string) {
    const made = shop({ main: WAITS }, parrot());
    const owner = made.as(user);
    const chat = owner.chat(sdk, 'main', 'chat');
    await chat.sendMessage({ text: 'Mine' });
    const [part] = askedIn(chat.lastMessage);
    const changes = [
      ['DELETE', `runs/${chat.lastMessage.id}`],
      ['DELETE', 'chat/stream'],
      ['DELETE', 'threads/chat'],
      ['POST', `approvals/${part.approval.id}`, { approved: true }],
    ] as [string, string, unknown?][];
    async function expectUntouched() {
      await answer(chat, part, true);
      expect([chat.status, made.ledger]).toEqual(['ready', ['refund 5']]);
      expect((await owner.get('threads/chat')).messages.map(textOf)).toEqual(['Mine', 'Re: Mine']);
    }
    return { ...made, owner, chat, changes, expectUntouched };
  }

  it.each([
    ['another user', 'ann', 'bob'],
    ['a manager', 'ann', 'max:manager'],
    ['an anonymous browser', 'ann', ''],
    ['another anonymous browser', '', ''],
  ])('does not exist for %s, who may use the same id', async (_name, user, other) => {
    const { as, chat, changes, expectUntouched } = await waitingChat(user);
    const stranger = as(other);
    for (const known of [false, true]) {
      if (known) await stranger.chat(sdk, 'main', 'own').sendMessage({ text: 'Hello' });
      for (const request of [
        ...changes,
        ['GET', 'threads/chat'],
        ['GET', changes[0]![1]],
      ] as typeof changes) {
        expect((await stranger.call(...request)).status).toBe(404);
      }
      expect((await stranger.call('GET', 'chat/stream')).status).toBe(204);
      expect(JSON.stringify([await stranger.get('threads'), await stranger.get('approvals')])).not.toMatch(
        new RegExp(`Mine|${chat.lastMessage.id}`),
      );
    }
    await stranger.chat(sdk, 'main', 'chat').sendMessage({ text: 'Theirs' });
    expect((await stranger.get('threads/chat')).messages.map(textOf)).toEqual(['Theirs', 'Re: Theirs']);
    await expectUntouched();
  });

  it("is closed to another site's page that has the owner's cookie", async () => {
    const { owner, changes, expectUntouched } = await waitingChat('');
    for (const [method, path, body] of [
      ...changes,
      ['POST', 'sealed/x'],
      ['GET', 'chat/stream'],
    ] as typeof changes) {
      for (const headers of [{ 'sec-fetch-site': 'same-site' }, { origin: 'https://other.example' }]) {
        expect(await owner.call(method, path, body, headers)).toMatchObject({
          status: 403,
          code: 'ORIGIN_NOT_ALLOWED',
        });
      }
    }
    await expectUntouched();
  });
});

it.each(['runs', 'threads', 'approvals', 'sealed', 'stream', 'a/b c?é%2F'])(
  'serves a chat whose id is %s',
  async (id) => {
    const { browser } = shop({ main: WAITS }, parrot());
    expect((await browser.call('GET', `${encodeURIComponent(id)}/stream`)).status).toBe(204);
    await browser.chat(sdk, 'main', id).sendMessage({ text: 'Hi' });
    const chat = await browser.reopen(sdk, 'main', id);
    await chat.resumeStream();
    expect([chat.messages.map(textOf), browser.streams.length]).toEqual([['Hi', 'Re: Hi'], 2]);

    expect((await browser.call('DELETE', `${encodeURIComponent(id)}/stream`)).status).toBe(204);
    expect((await browser.get(`runs/${chat.lastMessage.id}`)).status).toBe('cancelled');
    expect((await browser.call('DELETE', `threads/${encodeURIComponent(id)}`)).status).toBe(204);
    expect((await browser.get('threads')).threads).toEqual([]);
  },
);

it.each(['threads', 'approvals'])('gives %s in pages, newest first', async (name) => {
  const { browser } = shop({ main: WAITS }, parrot());
  for (const id of 'abcde') await browser.chat(sdk, 'main', id).sendMessage({ text: id });
  const pages = [];
  for (let after = ''; after !== null; ) {
    const page = await browser.get(`${name}?limit=2&after=${encodeURIComponent(after)}`);
    pages.push(page[name]);
    after = page.next;
  }
  expect(pages.map((page) => page.length)).toEqual([2, 2, 1]);
  expect(pages.flat()).toEqual((await browser.get(name))[name]);
  if (name === 'threads')
    expect(
      pages
        .flat()
        .map(({ id }) => id)
        .join(''),
    ).toBe('edcba');
  for (const limit of ['0', '1.5', 'many', '501']) {
    expect((await browser.get(`${name}?limit=${limit}`)).error.message).toContain('`limit`');
  }
});

it('shows a sealed value to its owner, once', async () => {
  const registry = new Registry();
  registry.register('keys.issue', {
    description: 'Issues a key.',
    inputSchema: { type: 'object' },
    outputSchema: {
      type: 'object',
      properties: { key: { type: 'string', 'x-sensitive': true, 'x-reveal': 'owner' } },
    },
    execute: () => ({ key: 'sk-12345' }),
  });
  const main = steps('{ id: issue, type: module, config: { id: keys.issue, input: {} } }');
  const { browser, as } = shop({ main }, { executor: new Executor({ registry }) });
  const chat = browser.chat(sdk);
  await chat.sendMessage({ text: 'A key, please' });
  expect(JSON.stringify(chat.messages)).not.toContain('sk-12345');

  const path = `sealed/${encodeURIComponent(JSON.parse(textOf(chat.lastMessage)).key)}`;
  const missing = { status: 404, code: 'SEALED_NOT_FOUND' };
  for (const other of [as('bob'), as()]) expect(await other.call('POST', path)).toMatchObject(missing);
  expect((await browser.call('GET', path)).status).toBe(405);
  expect(await browser.call('POST', path)).toMatchObject({ status: 200, body: { value: 'sk-12345' } });
  expect(await browser.call('POST', path)).toMatchObject(missing);
});

describe('the path', () => {
  it('is 404 if no route has it, and 405 with the methods that one takes', async () => {
    const { browser } = shop({});
    for (const path of ['runs', 'nothing', 'threads/a/b'])
      expect((await browser.call('GET', path)).code).toBe('ROUTE_NOT_FOUND');
    const { status, headers } = await browser.call('POST', 'threads/a', {});
    expect([status, headers.get('allow')]).toEqual([405, 'GET, DELETE']);
  });

  it("is Next's catch-all param under any name, beside other params", async () => {
    const { handler } = shop({});
    const params = Promise.resolve({ tenant: 'runs', rest: ['threads'] });
    expect(await (await handler(new Request(ROUTE), { params })).json()).toEqual({ threads: [], next: null });
  });

  it('starts below `basePath` on any other server', async () => {
    const { handler, post } = serve({ echo: ECHO }, { basePath: '/api/beddel/chat/' });
    const statusOf = async (url: string) => (await handler(new Request(url))).status;
    expect((await post({ agentId: 'echo' })).status).toBe(200);
    const urls = [
      `${ROUTE}/threads/?limit=1`,
      `${ROUTE}/a%2Fb/stream`,
      `${ROUTE}ter/threads`,
      `${ROUTE}/%E0/stream`,
    ];
    expect(await Promise.all(urls.map(statusOf))).toEqual([200, 204, 404, 400]);
    expect(() => createBeddelHandler({ basePath: 'api/chat' })).toThrow(/basePath/);
  });
});

describe('a run that cannot be kept', () => {
  const body = { agentId: 'main' };
  const main = `\ndurable: true${ECHO}`;

  it('names the option that is missing', async () => {
    expect(await failureOf(serve({ main }).post(body))).toMatchObject({
      status: 500,
      code: 'STORE_REQUIRED',
      message: expect.stringContaining('`store`'),
    });
  });

  it('is 503 while the store is down, and after `close`', async () => {
    const store = Object.assign(memoryStore(), {
      create: () => Promise.reject(new Error('pg://user:pass@db')),
    });
    const { post, handler } = shop({ main }, { store });
    expect(await failureOf(post(body))).toMatchObject({
      status: 503,
      code: 'STORE_FAILED',
      message: expect.not.stringContaining('pg:'),
    });
    await handler.app.close();
    expect(await failureOf(post(body))).toMatchObject({ status: 503, code: 'CLOSED' });
  });
});

it('tells a caller who is over the rate how long to wait', async () => {
  const browser = shop({ main: ECHO }, { limits: { rate: { runs: 1, per: '1h' } } }).as();
  expect((await browser.call('POST', '', { agentId: 'main' })).status).toBe(200);
  const { status, code, headers } = await browser.call('POST', '', { agentId: 'main' });
  expect([status, code]).toEqual([429, 'RATE_LIMITED']);
  expect(Number(headers.get('retry-after'))).toBeCloseTo(3600, -2);
});
