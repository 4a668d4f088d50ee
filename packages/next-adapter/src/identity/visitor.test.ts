import { memoryStore } from '@beddel/workflow-engine/testing';
import { expect, it } from 'vitest';
import { ECHO } from '../../test/agents.ts';
import { shop, steps, use } from '../../test/shop.ts';

const main = `\ndurable: true${ECHO}`;
const HTTP = 'http://shop.example/chat';
const HTTPS = 'https://shop.example/chat';

async function visit(handler: any, url: string, headers = {}) {
  const init = {
    method: 'POST',
    body: '{"agentId":"main"}',
    headers: { 'content-type': 'application/json', ...headers },
  };
  const response = await handler(new Request(url, init));
  const [cookie, ...attributes] = response.headers.get('set-cookie')?.split('; ') ?? [];
  return { cookie, attributes, id: (await response.json()).who?.id };
}

it('knows a browser again by its cookie, which its id does not give away', async () => {
  const { handler, instance } = shop({ main });
  const { cookie, attributes, id } = await visit(handler, HTTP);
  expect(attributes).toEqual(['Path=/', 'Max-Age=34560000', 'HttpOnly', 'SameSite=Lax']);
  expect(await visit(instance(), HTTP, { cookie: `theme=dark; ${cookie}; a=b` })).toMatchObject({
    id,
    cookie,
  });

  const [name, secret] = cookie.split('=');
  expect(id).not.toContain(secret.slice(0, 8));
  for (const other of [`${name}=${id}`, `${name}=${id.split(':')[1]}`, `x${cookie}`, `${name}=`]) {
    const stranger = await visit(handler, HTTP, { cookie: other });
    expect(stranger.id).not.toBe(id);
    expect(stranger.cookie).not.toBe(other);
  }
});

it.each([
  ['directly', HTTPS, {}],
  ['behind a proxy that says so', HTTP, { 'x-forwarded-proto': 'https' }],
  ['behind a proxy that does not', HTTP, { origin: 'https://shop.example', 'sec-fetch-site': 'same-origin' }],
])('binds the cookie to HTTPS and the host, %s', async (_name, url, headers) => {
  const { handler } = shop({ main });
  const { cookie, attributes, id } = await visit(handler, url, headers);
  expect([cookie, attributes.at(-1)]).toEqual([expect.stringMatching(/^__Host-/), 'Secure']);
  expect((await visit(handler, url, { ...headers, cookie })).id).toBe(id);
  expect((await visit(handler, url, { ...headers, cookie: cookie.replace('__Host-', '') })).id).not.toBe(id);
});

it('sets it for a run that failed, and not for one that was refused or for a user', async () => {
  const fails = shop({ main: `\ndurable: true${steps(use('note', 'note', 13))}` });
  expect((await visit(fails.handler, HTTP)).cookie).toBeDefined();
  const refuses = shop({ main: `\ninput: { type: object, required: [name] }${main}` });
  expect((await visit(refuses.handler, HTTP)).cookie).toBeUndefined();
  expect(await visit(shop({ main }).handler, HTTP, { 'x-user': 'ann' })).toMatchObject({
    id: 'ann',
    cookie: undefined,
  });
});

it('touches no store for a browser without it', async () => {
  const store = new Proxy(memoryStore(), { get: () => expect.unreachable() });
  const browser = shop({ main }, { store }).as();
  const statuses = [];
  for (const path of ['threads', 'approvals', 'chat/stream', 'threads/chat', 'runs/1'])
    statuses.push((await browser.call('GET', path)).status);
  expect([statuses, browser.cookie]).toEqual([[200, 200, 204, 404, 404], '']);
});

it('lets a browser without it decide, if `identify` gives it a role', async () => {
  const identify = (_request: Request, anonymous: any) => ({ ...anonymous, roles: ['manager'] });
  const { as } = shop({ main: steps(use('payout', 'payout', 9)) }, { identify });
  await as().call('POST', '', { agentId: 'main' });
  const manager = as();
  const [{ id }] = (await manager.get('approvals')).approvals;
  for (const _ of [1, 2])
    expect((await manager.call('POST', `approvals/${id}`, { approved: true })).status).toBe(200);
});
