import { describe, expect, it, vi } from 'vitest';
import { services } from '../../../../scripts/services/services.ts';
import { BASE, openShop, type Shop, type Web } from './open-shop.ts';
import { until } from './processes.ts';

vi.setConfig({ testTimeout: 180_000 });

const serverless = (options = {}) =>
  openShop({ postgresUrl: services().pgbouncerUrl, options: { maxDuration: '60s', ...options } });

/** A host that keeps to `waitUntil`: the instance runs from a request until it is idle, and not a moment longer. */
async function invoke<T>(web: Web, request: (web: Web) => Promise<T>) {
  const before = web.log().length;
  const idle = Promise.withResolvers<void>();
  const freeze = () => {
    if (!/request\n.*idle\n/s.test(web.log().slice(before))) return;
    web.child.kill('SIGSTOP');
    idle.resolve();
  };
  web.child.stdout.on('data', freeze);
  web.child.kill('SIGCONT');
  const [answer] = await Promise.all([request(web), idle.promise]);
  web.child.stdout.off('data', freeze);
  return answer;
}

const statusOf = async (shop: Shop, runId: string) => (await shop.observer.runs.get(runId)).status;
const booked = (shop: Shop) =>
  shop.lines().flatMap(({ what }) => (/hold|charge|gate/.test(what) ? what : []));

describe('an instance that is frozen between requests', () => {
  it('takes a run through an approval before it freezes, and through a sleep from cron', async () => {
    const shop = serverless();
    const [first, second] = await Promise.all([shop.web(), shop.web()]);
    const { status, body } = await invoke(first, (web) => web.run('order', { order: 'a', nap: '1s' }));
    expect(status).toBe(202);
    const { id } = await shop.approvalOf(body.runId);
    await invoke(second, (web) => web.decide(id));
    expect((await shop.observer.runs.records(body.runId)).at(-1)).toMatchObject({ state: 'sleeping' });

    await until(async () => (await invoke(first, (web) => web.cron())).continued > 0);
    expect([await statusOf(shop, body.runId), booked(shop)]).toEqual(['done', ['hold', 'charge']]);
  });

  it('finishes a durable run whose client has left', async () => {
    const shop = serverless();
    await invoke(await shop.web(), async ({ origin }) => {
      const leaving = new AbortController();
      const answer = fetch(origin + BASE, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-user': 'u1' },
        body: JSON.stringify({ agentId: 'long', order: 'a', ms: 200 }),
        signal: leaving.signal,
      });
      await until(() => shop.lines('work').length > 0);
      leaving.abort();
      await expect(answer).rejects.toThrow('aborted');
    });
    expect((await shop.observer.runs.list()).runs).toMatchObject([{ status: 'done' }]);
  });

  it('lets a long run go before `maxDuration`, for cron to continue, and repeats no call', async () => {
    const shop = serverless({ maxDuration: '2s' });
    const web = await shop.web();
    const { status, body } = await invoke(web, () => web.run('long', { order: 'a', ms: 450 }));
    expect(status).toBe(202);
    // A fourth call of 450 ms would not leave a fifth of the time to spare.
    for (let made = 0; (await statusOf(shop, body.runId)) !== 'done'; ) {
      expect(await statusOf(shop, body.runId)).toBe('waiting');
      expect(shop.lines('work').length - made).toBeLessThan(4);
      made = shop.lines('work').length;
      expect((await invoke(web, () => web.cron())).continued).toBe(1);
    }
    expect([shop.lines('work').length, booked(shop)]).toEqual([12, ['charge']]);
  });
});

describe.each(['SIGKILL', 'SIGSTOP'] as const)('a host that ignores `waitUntil`, and sends %s', (signal) => {
  it('loses no run when it does so right after each response', async () => {
    const shop = serverless({ limits: { lease: '2s' } });
    const struck: Web[] = [];
    const once = async <T>(request: (web: Web) => Promise<T>) => {
      const web = await shop.web();
      const answer = await request(web);
      web.child.kill(signal);
      struck.push(web);
      return answer;
    };
    const { runId } = (await once((web) => web.run('order', { order: 'a', nap: '1s' }))).body;
    const { id } = await shop.approvalOf(runId);
    expect((await once((web) => web.decide(id))).status).toBe(200);
    while ((await statusOf(shop, runId)) !== 'done') await once((web) => web.cron());

    if (signal === 'SIGSTOP') for (const web of struck) await invoke(web, () => web.cron());
    expect(booked(shop)).toEqual(['hold', 'charge']);
  });

  it('leaves an unsafe call that it cut short in doubt', async () => {
    const shop = serverless({ limits: { lease: '2s' } });
    const [struck, other] = await Promise.all([shop.web(), shop.web()]);
    const { runId } = (await struck.run('gated-unsafe', { order: 'a' })).body;
    await struck.decide((await shop.approvalOf(runId)).id);
    await until(() => booked(shop).length > 0);
    struck.child.kill(signal);
    await until(async () => (await other.cron()).continued > 0);

    shop.open('a');
    if (signal === 'SIGSTOP') await invoke(struck, (web) => web.cron());
    expect([await statusOf(shop, runId), booked(shop)]).toEqual(['in-doubt', ['gate']]);
  });
});

describe('what a deployment lacks', () => {
  const VERCEL = { VERCEL: '1' };

  it('names the `store` option to an agent that needs one, and serves the others', async () => {
    const web = await serverless().web({ postgresUrl: undefined }, VERCEL);
    expect(await web.run('order', { order: 'a', nap: 0 })).toMatchObject({
      status: 500,
      body: { error: { code: 'STORE_REQUIRED', message: expect.stringContaining('`store`') } },
    });
    expect((await web.run('plain', { order: 'a' })).body).toEqual({ got: 'a' });
  });

  it('names BEDDEL_SECRET before it stores a sensitive value', async () => {
    const shop = serverless();
    const [without, keyed] = await Promise.all([
      shop.web({}, VERCEL),
      shop.web({}, { ...VERCEL, BEDDEL_SECRET: crypto.randomUUID() }),
    ]);
    const card = '4111-2222-3333-4444';
    expect(await without.run('card', { card })).toMatchObject({
      status: 500,
      body: { error: { code: 'SECRET_REQUIRED' } },
    });
    expect(JSON.stringify(await without.run('card', { card })) + without.log()).toContain(
      'Set BEDDEL_SECRET',
    );
    expect((await shop.observer.runs.list()).runs).toEqual([]);
    expect((await keyed.run('card', { card })).body).toEqual({ last: '4444' });
  });
});
