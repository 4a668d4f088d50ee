import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { llm, setUp } from '../../test/agents.ts';
import { called, gemini, listen, said } from '../../test/wire.ts';

const HELLO = Buffer.from('Hello').toString('base64');

function desk(fileHosts?: string[], answers: object[] = [said('Seen')]) {
  const google = gemini(...answers);
  const { run, failure } = setUp(llm({ messages: '$input.messages', tools: ['getCurrentTime'] }), {
    ...google,
    fileHosts,
  });
  const input = (part) => ({ messages: [{ role: 'user', parts: [{ type: 'file', ...part }] }] });
  return {
    requests: google.requests,
    sent: (part) => run(input(part)).then(() => google.requests.at(-1).contents[0].parts[0]),
    async refusal(part) {
      const error = await failure(input(part));
      expect(error.code).toBe('INVALID_INPUT');
      expect(google.requests).toEqual([]);
      return error.message;
    },
  };
}

async function fileServer(
  respond = (_request, response) => response.setHeader('content-type', 'text/csv; q=1').end('Hello'),
) {
  const hits: string[] = [];
  const server = await listen((request, response) => {
    hits.push(request.url!);
    respond(request, response);
  });
  return { ...server, hits };
}

describe('a file in a message', () => {
  it.each([
    { url: `data:text/plain;base64,${HELLO}`, mediaType: '' },
    { url: 'data:text/plain;charset=utf-8,Hell%6F' },
    { mediaType: 'text/plain', data: HELLO },
    { mediaType: 'text/plain', data: 'SGVs\r\nbG8\n' },
    { mediaType: 'text/plain', data: 'SGVsbG8\n' },
    { mediaType: 'text/plain', data: 'SGVs    bG8=' },
    { mediaType: 'text/plain', data: 'SGVsbG8' },
    { mediaType: 'text/plain', data: Buffer.from('Hello') },
    { mediaType: 'Text/Plain; charset=utf-8', data: { type: 'data', data: HELLO } },
  ])('may be %j', async (part) => {
    expect(await desk().sent(part)).toEqual({ inlineData: { mimeType: 'text/plain', data: HELLO } });
  });

  it('may be an image of no stated type', async () => {
    const image = Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]).toString('base64');
    expect(await desk().sent({ type: 'image', image })).toEqual({
      inlineData: { mimeType: 'image/png', data: image },
    });
  });

  it.each([
    [{ mediaType: 'text/plain' }, 'needs a `url`'],
    [{ data: HELLO }, '`mediaType`'],
    [{ mediaType: 'text/plain', data: './notes.txt' }, 'neither base64 nor a URL'],
    [{ url: 'data:text/plain;base64,' }, 'empty file'],
    [{ url: 'data:text/plain,%' }, 'not well formed'],
  ])('is refused as %j', async (part, cause) => {
    expect(await desk().refusal(part)).toContain(cause);
  });
});

describe('a linked file', () => {
  it('is neither fetched nor passed on unless its host is allowed', async () => {
    const { url, host, hits } = await fileServer();
    expect(await desk().refusal({ url })).toContain('`fileHosts`');
    expect(await desk(['127.0.0.1:1', '*.example.invalid']).refusal({ url })).toContain('`fileHosts`');
    expect(await desk([host]).refusal({ url: `http://user:pass@${host}/` })).toContain('`fileHosts`');
    expect(await desk([host]).refusal({ url: `ftp://${host}/` })).toContain('`fileHosts`');
    expect(hits).toEqual([]);
  });

  it('is fetched once for all the turns of a step', async () => {
    const { url, hits } = await fileServer();
    const { sent } = desk(['127.0.0.1'], [said([called('getCurrentTime')]), said('Seen')]);
    expect(await sent({ url: `${url}/a` })).toEqual({ inlineData: { mimeType: 'text/csv', data: HELLO } });
    expect(hits).toEqual(['/a']);
  });

  it('follows a redirect to an allowed host alone', async () => {
    const target = await fileServer();
    const front = await fileServer((_request, response) =>
      response.writeHead(302, { location: target.url }).end(),
    );
    expect(await desk([front.host]).refusal({ url: front.url })).toContain('`fileHosts`');
    expect(target.hits).toEqual([]);
    expect(await desk([front.host, target.host]).sent({ url: front.url })).toMatchObject({
      inlineData: { data: HELLO },
    });
  });

  it.each([
    ['redirects more than', (_request, response) => response.writeHead(302, { location: '/again' }).end()],
    ['HTTP 404', (_request, response) => response.writeHead(404).end()],
    ['could not be fetched', (_request, response) => response.destroy()],
    ['larger than 20 MB', (_request, response) => response.write(Buffer.alloc(21 * 1024 * 1024))],
  ])('is refused with "%s"', async (cause, respond) => {
    const { url, host } = await fileServer(respond);
    expect(await desk([host]).refusal({ url })).toContain(cause);
  });

  it("goes to the provider as a link only if it is one of the provider's own", async () => {
    const fetch = vi.fn(async () => new Response('Hello'));
    vi.stubGlobal('fetch', fetch);
    onTestFinished(() => void vi.unstubAllGlobals());
    const upload = {
      mediaType: 'application/pdf',
      url: 'https://generativelanguage.googleapis.com/v1beta/files/abc',
    };
    const hosts = ['*.googleapis.com', '*.example.invalid'];

    expect(await desk().refusal(upload)).toContain('`fileHosts`');
    expect(await desk(hosts).refusal({ ...upload, url: 'https://notexample.invalid/a.pdf' })).toContain(
      '`fileHosts`',
    );
    expect(await desk(hosts).sent(upload)).toMatchObject({ fileData: { fileUri: upload.url } });
    expect(fetch).not.toHaveBeenCalled();
    expect(await desk(hosts).sent({ ...upload, url: 'https://cdn.example.invalid/a.pdf' })).toHaveProperty(
      'inlineData',
    );
  });
});
