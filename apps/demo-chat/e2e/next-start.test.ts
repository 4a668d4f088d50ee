import { expect, it } from 'vitest';
import { fakeProvider, OPENAI } from './fake-provider.ts';
import { startApp } from './server.ts';

it('sends each chunk as it comes, though the server compresses', async () => {
  await using provider = await fakeProvider();
  await using app = await startApp({ OPENAI_BASE_URL: provider.url });
  const headers = { 'accept-encoding': 'gzip' };
  expect((await fetch(app.url, { headers })).headers.get('content-encoding')).toBe('gzip');

  const pending = app.ask('Count', headers);
  const turn = await provider.nextTurn();
  turn.send(OPENAI.text('zero'));
  const reader = (await pending).body!.pipeThrough(new TextDecoderStream()).getReader();

  // The provider says nothing more until the client has the last word, so a buffer on the way would hang this.
  let received = '';
  for (const word of ['first', 'second', 'third']) {
    turn.send(OPENAI.text(word));
    while (!received.includes(`"delta":"${word}"`)) {
      const { done, value } = await reader.read();
      expect(done).toBe(false);
      received += value;
    }
  }
});

it('answers an endless body with 413, a page of another site with 403, and goes on serving', async () => {
  await using app = await startApp();
  let sent = 0;
  const body = new ReadableStream({
    pull: (out) => (sent++ < 50 ? out.enqueue(new Uint8Array(2 ** 20).fill(32)) : out.close()),
  });
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, duplex: 'half' };
  expect((await fetch(`${app.url}/api/beddel/chat`, init)).status).toBe(413);
  expect((await app.ask('2 + 2', { origin: 'http://other.example' })).status).toBe(403);
  expect(await (await app.ask('2 + 2', { origin: app.url })).text()).toContain('"result":4');
});
