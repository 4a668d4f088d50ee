import { describe, expect, it } from 'vitest';
import { openDesk } from './browser.ts';
import { fakeProvider, GEMINI, OPENAI } from './fake-provider.ts';
import { startApp } from './server.ts';

describe.each([
  {
    label: 'qwen3 (OpenAI-compatible)',
    wire: OPENAI,
    env: (url: string) => ({
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_MODEL: 'qwen3',
      OPENAI_API_KEY: 'test-key',
    }),
    request: {
      url: '/v1/chat/completions',
      headers: { authorization: 'Bearer test-key' },
      body: { model: 'qwen3' },
    },
  },
  {
    label: 'gemini-flash-latest (Google)',
    wire: GEMINI,
    env: (url: string) => ({ GEMINI_BASE_URL: url, GEMINI_API_KEY: 'test-key' }),
    request: {
      url: '/models/gemini-flash-latest:streamGenerateContent?alt=sse',
      headers: { 'x-goog-api-key': 'test-key' },
    },
  },
])('$label', ({ label, wire, env, request }) => {
  it('is named on the page, and sees a refund through without the address or a say in whose order it is', async () => {
    await using provider = await fakeProvider(wire, 'refund');
    await using app = await startApp(env(provider.url));
    const { page, reply, send, press, answered } = await openDesk(app.url);
    expect(await page.getByRole('banner').innerText()).toContain(label);

    await send('Give the money for the kettle back');
    const first = await provider.nextTurn();
    expect(first).toMatchObject(request);
    first.end(wire.call('orders_list', { customerId: 'customer-2' }), wire.end);
    const second = await provider.nextTurn();
    expect(JSON.stringify(second.body)).toContain('Pour-over kettle');
    expect(JSON.stringify(second.body)).not.toContain('Espresso machine');
    second.end(wire.call('agent_refund-order', { orderId: '2002', customerId: 'customer-2' }), wire.end);
    (await provider.nextTurn()).end(wire.call('agent_refund-order', { orderId: '1041', cents: 1 }), wire.end);
    await press('Confirm');

    const last = await provider.nextTurn();
    expect(JSON.stringify(last.body)).toContain('sealed_');
    expect(JSON.stringify(last.body)).not.toContain('@example.com');
    last.end(wire.text('All done.'), wire.end);
    await answered('All done.');
    expect(await reply.innerText()).toMatch(/Failed.*no order 2002.*You confirmed/s);
    expect(app.refunds()).toMatchObject([{ orderId: '1041', cents: 6400 }]);
  });
});

it('carries on a reply that is reloaded in the middle, without asking the model again', async () => {
  await using provider = await fakeProvider();
  await using app = await startApp({ OPENAI_BASE_URL: provider.url });
  const { page, reply, trace, send, answered } = await openDesk(app.url);

  await send('Tell me a story');
  const turn = await provider.nextTurn();
  turn.send(OPENAI.text('Once upon'));
  await reply.getByText('Once upon').waitFor();
  await page.reload();
  await reply.getByText('Once upon').waitFor();
  await trace.getByRole('img', { name: 'Running' }).first().waitFor();

  turn.end(OPENAI.text(' a time.'), OPENAI.end);
  await answered('Once upon a time.');
  await trace.getByRole('img', { name: 'Running' }).first().waitFor({ state: 'detached' });
  expect(await page.getByRole('log').innerText()).toMatch(/^Tell me a story\s+Once upon a time.\s+Trace$/);
  expect(provider.paths).toHaveLength(2);
});

it('ends a reply that has spent its budget', async () => {
  await using provider = await fakeProvider();
  await using app = await startApp({ OPENAI_BASE_URL: provider.url });
  const { page, send } = await openDesk(app.url);

  await send('Hello');
  const usage = { prompt_tokens: 39_900, completion_tokens: 10 };
  (await provider.nextTurn()).end(OPENAI.call('orders_list', {}), { ...OPENAI.end, usage });
  expect(await page.getByRole('log').getByRole('alert').innerText()).toContain('BUDGET_EXCEEDED');
  expect(provider.paths).toHaveLength(2);
});

it("closes the provider's connection on Stop, and keeps what was said", async () => {
  await using provider = await fakeProvider();
  await using app = await startApp({ OPENAI_BASE_URL: provider.url });
  const { page, reply, send, answered, inspect } = await openDesk(app.url);

  await send('Tell me a story');
  const turn = await provider.nextTurn();
  turn.send(OPENAI.text('Once upon a time'));
  await reply.getByText('Once upon a time').waitFor();
  await inspect('streaming');
  await page.getByRole('button', { name: 'Stop' }).click();
  await turn.closed;
  await page.getByText('Stopped.').waitFor();

  // Also before the model's first word, and by keyboard.
  await send('Another');
  const silent = await provider.nextTurn();
  await page.keyboard.press('Escape');
  await silent.closed;
  await page.getByRole('button', { name: 'Send' }).waitFor();

  await send('A short one');
  (await provider.nextTurn()).end(OPENAI.text('The end.'), OPENAI.end);
  await answered('The end.');
  expect(await page.getByRole('log').innerText()).toContain('Once upon a time');
  expect(app.output()).not.toMatch(/error/i);
});

it('shows a refused request and a broken stream as errors, and tries again', async () => {
  await using provider = await fakeProvider();
  await using app = await startApp({ OPENAI_BASE_URL: provider.url });
  const { page, reply, send, answered, inspect } = await openDesk(app.url, { colorScheme: 'dark' });
  const alert = page.getByRole('log').getByRole('alert');

  await send('Hello');
  (await provider.nextTurn()).response.writeHead(401).end('{"error":{"message":"bad key sk-123"}}');
  expect(await alert.innerText()).toContain('MODEL_FAILED');
  expect(await page.content()).not.toContain('sk-123');
  const traceId = /trace ([\w-]+)/.exec(await alert.innerText())![1]!;
  await expect.poll(app.output).toContain(traceId);

  await page.getByRole('button', { name: 'Try again' }).click();
  const broken = await provider.nextTurn();
  broken.send(OPENAI.text('Half of an'));
  await reply.getByText('Half of an').waitFor();
  broken.response.destroy();
  expect(await alert.innerText()).toContain('MODEL_FAILED');
  await inspect('error');

  await page.getByRole('button', { name: 'Try again' }).click();
  (await provider.nextTurn()).end(OPENAI.text('A whole answer.'), OPENAI.end);
  await answered('A whole answer.');
  expect([await alert.count(), await page.getByRole('article').count()]).toEqual([0, 2]);
});

it("loads no image and runs no markup from a model's text", async () => {
  await using provider = await fakeProvider();
  await using app = await startApp({ OPENAI_BASE_URL: provider.url });
  const { reply, send, answered } = await openDesk(app.url);

  await send('Hello');
  const text = `![receipt](${provider.url}/a.png) <img src="${provider.url}/b.png"> [here](javascript:void(0)) Bye.`;
  (await provider.nextTurn()).end(OPENAI.text(text), OPENAI.end);
  await answered('Bye.');
  expect(await reply.innerText()).toContain('Image not loaded: receipt <img src=');
  expect(await reply.locator('img, [href]').count()).toBe(0);
  expect(provider.paths).toEqual(['/chat/completions', '/chat/completions']);
});
