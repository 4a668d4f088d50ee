import { createIdentity } from '@beddel/core-executor';
import { describe, expect, it } from 'vitest';
import { chunksOf, ECHO, failureOf, serve } from '../../test/agents.ts';

const body = { agentId: 'echo' };
const whoOf = async (response: Promise<Response>) => (await (await response).json()).who;

it('gives each stranger an identity of their own, and no cookie while nothing is stored', async () => {
  const { post } = serve({ echo: ECHO });
  const [first, second] = [await whoOf(post(body)), await whoOf(post(body))];
  expect(first).toMatchObject({ type: 'anonymous', roles: [] });
  expect(first.id).not.toBe(second.id);
  expect((await post(body)).headers.has('set-cookie')).toBe(false);
});

it('runs as the one whom `identify` names, whatever the body says', async () => {
  const { post } = serve(
    { echo: ECHO },
    {
      async identify(request, anonymous) {
        const id = request.headers.get('x-user');
        return id ? createIdentity({ id, roles: ['clerk'] }) : anonymous;
      },
    },
  );
  const claim = { ...body, identity: { id: 'root', roles: ['admin'] } };
  expect(await whoOf(post(claim, { headers: { 'x-user': 'u1' } }))).toMatchObject({
    id: 'u1',
    roles: ['clerk'],
  });
  expect(await whoOf(post(claim))).toMatchObject({ type: 'anonymous', roles: [] });
});

it.each([null, undefined])(
  'answers 401 when `identify` gives %s, without reading the body',
  async (nobody) => {
    const { send } = serve({ echo: ECHO }, { identify: () => nobody as null });
    expect(await failureOf(send('not JSON'))).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
  },
);

it('lets nobody in when `identify` fails, and keeps its error on the server', async () => {
  const { post, logged } = serve(
    { echo: ECHO },
    { identify: () => Promise.reject(new Error('redis is down')) },
  );
  const failure = await failureOf(post(body));
  expect(failure).toMatchObject({ status: 500, message: expect.not.stringContaining('redis') });
  expect(JSON.stringify(logged)).toContain(failure.traceId);
});

it.each([true, {}, { id: 'u1', roles: 'manager' }])(
  'lets nobody in as %j, which is no identity',
  async (caller) => {
    const { post } = serve({ echo: ECHO }, { identify: () => caller as never });
    expect((await post(body)).status).toBe(500);
  },
);

describe('the trace', () => {
  const identify = (request: Request) => createIdentity({ id: request.headers.get('x-user')! });

  it.each([
    ['nobody by default', undefined, [false, false]],
    ['everybody when true', true, [true, true]],
    ['those who pass the test', ({ id }: { id: string }) => id === 'dev', [true, false]],
    ['nobody on the promise of an async test', (async () => false) as never, [false, false]],
  ])('goes to %s', async (_name, trace, expected) => {
    const { post } = serve({ echo: ECHO }, { identify, trace });
    const traced = async (user: string) => {
      const request = { ...body, trigger: 'submit-message', trace: true };
      const chunks = await chunksOf(post(request, { headers: { 'x-user': user } }));
      return chunks.some((chunk) => chunk.type === 'data-trace');
    };
    expect([await traced('dev'), await traced('guest')]).toEqual(expected);
  });
});
