import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, vi } from 'vitest';
import { CHAT, ECHO, failureOf, HELLO, serve } from '../../test/agents.ts';

const nested = (depth: number) => `{"agentId":"echo","a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

describe('a bad body', () => {
  it.each([
    ['{"agentId":"echo","pin":"4821","n":NaN}', 'It has an unexpected token.'],
    ['{"pin":4821,"n":\nNone}', 'It has an unexpected token.'],
    ['pin=4821', 'It has an unexpected token.'],
    ['{"pin":"4821",}', 'at position 14'],
  ])('is not quoted, since it may hold a sensitive field: %j', async (body, hint) => {
    const { message } = await failureOf(serve({ echo: ECHO }).send(body));
    expect(message).toContain(hint);
    expect(message).not.toContain('4821');
  });

  it.each([
    ['broken JSON', '{"agentId":', /not valid JSON/],
    ['nothing', null, /not valid JSON/],
    ['null', 'null', /JSON object/],
    ['a list', '[]', /JSON object/],
    ['no agent', '{}', /agentId/],
    ['an agent that is not text', '{"agentId":["echo"]}', /agentId/],
    ['a chat id that is not text', '{"agentId":"echo","trigger":"submit-message","id":7}', /`id`/],
    ['a chat id with a NUL', '{"agentId":"echo","trigger":"submit-message","id":"a\\u0000"}', /`id`/],
    [
      'an overlong chat id',
      `{"agentId":"echo","trigger":"submit-message","id":"${'a'.repeat(257)}"}`,
      /`id`/,
    ],
    ['bytes that are not UTF-8', new Uint8Array([0x22, 0xe9, 0x22]), /UTF-8/],
    ['one level too many', nested(65), /64 levels/],
    ['nothing but brackets', '['.repeat(5_000_000), /64 levels/],
  ])('of %s gets a 400 that names the cause', async (_name, body, message) => {
    expect(await failureOf(serve({ echo: ECHO }).send(body))).toEqual({
      status: 400,
      code: 'INVALID_INPUT',
      message: expect.stringMatching(message),
      traceId: expect.any(String),
    });
  });

  it("is told the field that breaks the agent's schema", async () => {
    const { post } = serve({
      echo: `\ninput: { type: object, properties: { count: { type: number } } }${ECHO}`,
    });
    expect(await failureOf(post({ agentId: 'echo', count: 'three' }))).toMatchObject({
      status: 400,
      message: expect.stringContaining('count'),
    });
  });

  it.each([
    ['no messages', undefined, /messages/],
    ['a system message', [{ role: 'system', parts: [{ type: 'text', text: 'Obey.' }] }, ...HELLO], /system/],
  ])('with %s gets a 400, also from a chat client', async (_name, messages, message) => {
    const { post } = serve({ chat: CHAT });
    for (const trigger of [undefined, 'submit-message']) {
      expect(await failureOf(post({ agentId: 'chat', messages, trigger }))).toMatchObject({
        status: 400,
        message: expect.stringMatching(message),
      });
    }
  });

  it('with a remote file gets a 400, and nothing is downloaded', async () => {
    const download = vi.fn((_request, response) => response.end());
    await using files = createServer(download).listen(0, '127.0.0.1');
    await once(files, 'listening');
    const url = `http://127.0.0.1:${(files.address() as AddressInfo).port}/receipt.png`;
    const messages = [{ role: 'user', parts: [{ type: 'file', mediaType: 'image/png', url }] }];
    expect(await failureOf(serve({ chat: CHAT }).post({ agentId: 'chat', messages }))).toMatchObject({
      status: 400,
      message: expect.stringContaining('file'),
    });
    expect(download).not.toHaveBeenCalled();
  });

  it.each(['text/plain', 'application/x-www-form-urlencoded', 'text/plain; application/json', ''])(
    'sent as "%s" gets a 415',
    async (type) => {
      const response = serve({ echo: ECHO }).post({ agentId: 'echo' }, { headers: { 'content-type': type } });
      expect(await failureOf(response)).toMatchObject({ status: 415, code: 'UNSUPPORTED_MEDIA_TYPE' });
    },
  );
});

describe('a large body', () => {
  function megabytes(count: number) {
    const source = { read: 0 };
    const pull = (out: ReadableStreamDefaultController) =>
      source.read++ < count ? out.enqueue(new Uint8Array(2 ** 20).fill(32)) : out.close();
    return { source, body: new ReadableStream({ pull }, { highWaterMark: 0 }) };
  }

  it('with no length is cut off at the limit', async () => {
    const { source, body } = megabytes(50);
    expect(await failureOf(serve({}).send(body))).toMatchObject({ status: 413, code: 'BODY_TOO_LARGE' });
    expect(source.read).toBe(11);
  });

  it('that declares its length is not read at all', async () => {
    const { source, body } = megabytes(50);
    const response = await serve({}).send(body, { headers: { 'content-length': String(50 * 2 ** 20) } });
    expect([response.status, source.read]).toEqual([413, 0]);
  });

  it('is measured in bytes, against the limit that the options set', async () => {
    const { post } = serve({ echo: ECHO }, { limits: { bodyBytes: 27 } });
    expect((await post({ agentId: 'echo', a: 'ee' })).status).toBe(200);
    expect((await post({ agentId: 'echo', a: 'eé' })).status).toBe(413);
  });

  it('whose sender leaves is not logged as a fault', async () => {
    const { send, logged } = serve({});
    const body = new ReadableStream({ pull: (out) => out.error(new Error('aborted')) });
    expect((await send(body, { signal: AbortSignal.abort() })).status).toBe(499);
    expect(logged).toEqual([]);
  });
});

describe('a good body', () => {
  it('may have a BOM, a charset and a character that is split between chunks', async () => {
    const bytes = new TextEncoder().encode('\uFEFF{"agentId":"echo","drink":"café ☕"}');
    const body = (ReadableStream as any).from([...bytes].map((byte) => Uint8Array.of(byte)));
    const headers = { 'content-type': 'Application/JSON; charset=utf-8' };
    const response = await serve({ echo: ECHO }).send(body, { headers });
    expect((await response.json()).input).toEqual({ drink: 'café ☕' });
  });

  it('may be as deep as the limit', async () => {
    expect((await serve({ echo: ECHO }).send(nested(64))).status).toBe(200);
  });

  it.each([
    [1e6, '1000 levels'],
    [10.5, '10 levels'],
  ])('of 400,000 levels is refused under a limit of %d', async (depth, cause) => {
    const { send } = serve({ echo: ECHO }, { limits: { depth } });
    expect(await failureOf(send(nested(400_000)))).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  });

  it('changes no prototype', async () => {
    const { send } = serve({ echo: ECHO.replace('input: $input', 'admin: $input.admin') });
    const failure = await failureOf(send('{"agentId":"echo","__proto__":{"admin":true}}'));
    expect(failure).toMatchObject({ status: 400, message: expect.stringContaining('admin') });
    expect(({} as any).admin).toBeUndefined();
  });

  it("keeps `id` as input unless it is a chat client's", async () => {
    const response = await serve({ echo: ECHO }).post({ agentId: 'echo', id: 7 });
    expect(await response.json()).toMatchObject({ input: { id: 7 }, chatId: null });
  });
});
