import { createBeddelHandler } from '@beddel/next-adapter';
import { describe, expect, it } from 'vitest';
import { ECHO, failureOf, serve } from '../../test/agents.ts';

const body = { agentId: 'echo' };

it.each([
  ['a server', {}],
  ['its own page', { origin: 'https://shop.example', 'sec-fetch-site': 'same-origin' }],
  [
    'its own page, behind a proxy that hides the host',
    { origin: 'https://a.example', 'sec-fetch-site': 'same-origin' },
  ],
  ['its own page on plain HTTP', { origin: 'http://shop.example' }],
  ['its own page on another port', { origin: 'http://desk.example:8080', host: 'desk.example:8080' }],
  [
    'its own page, behind proxies that forward the host',
    { origin: 'http://a.example', host: 'app:3000', 'x-forwarded-host': 'A.example:80, edge' },
  ],
])('answers %s', async (_name, headers) => {
  expect((await serve({ echo: ECHO }).post(body, { headers })).status).toBe(200);
});

it.each([
  ['another site', { origin: 'https://other.example', 'sec-fetch-site': 'cross-site' }],
  ['a sibling subdomain', { origin: 'https://blog.shop.example', 'sec-fetch-site': 'same-site' }],
  ['another site that hides its origin', { 'sec-fetch-site': 'cross-site' }],
  ['another site on plain HTTP', { origin: 'http://other.example' }],
  ['another port', { origin: 'https://shop.example:8443' }],
  ['a look-alike host', { origin: 'https://shop.example.other.example' }],
  ['a sandboxed frame', { origin: 'null' }],
])('refuses %s before asking who it is', async (_name, headers) => {
  const { post } = serve({ echo: ECHO }, { identify: () => expect.unreachable() });
  expect(await failureOf(post(body, { headers }))).toMatchObject({ status: 403, code: 'ORIGIN_NOT_ALLOWED' });
});

describe('allowedOrigins', () => {
  const allowedOrigins = ['https://Partner.example:443/'];
  const from = (origin: string) => ({ origin, 'sec-fetch-site': 'cross-site' });

  it('lets a listed origin read answers and failures', async () => {
    const { post } = serve({ echo: ECHO }, { allowedOrigins });
    const headers = from('https://partner.example');
    const responses = [await post(body, { headers }), await post({}, { headers })];
    expect(responses.map((response) => response.status)).toEqual([200, 400]);
    for (const response of responses) {
      expect(response.headers.get('access-control-allow-origin')).toBe('https://partner.example');
      expect(response.headers.get('vary')).toBe('origin');
    }
  });

  it('answers its preflight, which carries no credentials', async () => {
    const { send } = serve({}, { allowedOrigins, identify: () => null });
    const headers = { ...from('https://partner.example'), 'access-control-request-headers': 'authorization' };
    const response = await send(null, { method: 'OPTIONS', headers });
    expect(response.status).toBe(204);
    expect(response.headers.get('access-control-allow-headers')).toBe('authorization');
  });

  it.each(['POST', 'OPTIONS'])('gives nothing to the %s of any other', async (method) => {
    const { post } = serve({ echo: ECHO }, { allowedOrigins });
    const response = await post(body, { method, headers: from('http://partner.example') });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  });

  it.each([
    '*',
    'null',
    'shop.example',
    'localhost:3000',
    'https://*.shop.example',
    'https://shop.example/app',
  ])('refuses the entry %s, which could never match', (entry) =>
    expect(() => createBeddelHandler({ allowedOrigins: [entry] })).toThrow(/not an origin/),
  );
});
