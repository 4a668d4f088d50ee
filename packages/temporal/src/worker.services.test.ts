import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporalScheduler } from '@beddel/temporal';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../../../scripts/services/programs.ts';
import { services } from '../../../scripts/services/services.ts';
import { BASE, openShop, type Shop, type Web } from '../../beddel/test/hosts/open-shop.ts';
import { BIN, until } from '../../beddel/test/hosts/processes.ts';
import { answer, askedIn, chatClient, SDKS, textOf } from '../../next-adapter/test/chat-client.ts';
import { historiesOf, ownTemporal, textIn } from '../test/servers.ts';

vi.setConfig({ testTimeout: 240_000 });

const address = services().temporalAddress;
const NO_RECOVERY = { recoverEvery: '1h' };
const fleet = (lease = '30s', temporal = address) => openShop({ temporal, options: { limits: { lease } } });

/** A run whose worker is in the middle of a call. */
async function atGate(shop: Shop, web: Web, agent: string, order: string) {
  const { runId } = (await web.run(agent, { order })).body;
  await web.decide((await shop.approvalOf(runId)).id);
  const { pid } = await until(() => shop.lines('gate').find((line) => line.order === order));
  return { runId, pid };
}

describe('a fleet', () => {
  it('serves the stock chat client through web instances that run nothing and load no native code', async () => {
    const shop = fleet();
    const [first, second, worker] = await Promise.all([shop.web(), shop.web(), shop.worker(NO_RECOVERY)]);
    for (const [version, sdk] of SDKS) {
      const webs = [first, second];
      const chat = chatClient(sdk, (request) => webs.shift()!.forward(request), 'chat', { id: version });
      await chat.sendMessage({ text: `tea ${version}` });
      expect(textOf(chat.lastMessage)).toBe(`Thank you for tea ${version}.`);
      await answer(chat, askedIn(chat.lastMessage)[0], true);
      expect([chat.status, chat.messages.length]).toEqual(['ready', 2]);
      expect(textOf(chat.lastMessage)).toBe(`Thank you for tea ${version}.Thank you for paying.`);
    }
    expect(shop.lines('charge').map(({ order }) => order)).toEqual(['tea 6', 'tea 7']);
    expect(new Set(shop.lines().map(({ pid }) => pid))).toEqual(new Set([worker.pid]));
    expect((await first.send('GET', '/native', '')).body).toEqual([]);
  });

  it('loses no wake-up, however closely an answer or a cancel follows the wait', async () => {
    const shop = fleet('3s');
    const [first, second] = await Promise.all([shop.web(), shop.web(), shop.worker(NO_RECOVERY)]);
    const { runId } = (await first.run('nagging', { order: 'again' })).body;
    for (let answered = 0; answered < 40; ) {
      const [approval] = await shop.observer.approvals.list({ all: true });
      if (approval) await (answered++ % 2 ? first : second).decide(approval.id);
    }
    await shop.reaches(runId, 'done');

    const napping = async (order: string, nap: string) => {
      const { body } = await first.run('order', { order, nap });
      await second.decide((await shop.approvalOf(body.runId)).id);
      return body.runId;
    };
    await shop.reaches(await napping('short', '1s'), 'done');
    for (const id of [await napping('long', '1d'), (await atGate(shop, first, 'gated-safe', 'held')).runId]) {
      expect((await second.send('DELETE', `${BASE}/runs/${id}`, 'u1')).status).toBeLessThan(300);
      await shop.reaches(id, 'cancelled');
    }
    expect(shop.lines('charge').map(({ order }) => order)).toEqual(['short']);
    await until(async () => {
      const open = (await historiesOf(address, shop.name)).filter(({ status }) => status === 'RUNNING');
      return open.every(({ workflowId }) => workflowId.endsWith('/recovery'));
    });
  });

  it('moves runs off a dead worker, and leaves an unsafe call in doubt', async () => {
    const shop = fleet('3s');
    const [web, doomed] = await Promise.all([shop.web(), shop.worker(NO_RECOVERY)]);
    const safe = await atGate(shop, web, 'gated-safe', 'a');
    const unsafe = await atGate(shop, web, 'gated-unsafe', 'b');
    const heir = await shop.worker(NO_RECOVERY);
    await doomed.stop('SIGKILL');
    shop.open('a');
    await shop.reaches(safe.runId, 'done');
    await shop.reaches(unsafe.runId, 'in-doubt');
    expect(shop.lines().map(({ what, order, pid }) => [what, order, pid])).toEqual([
      ['gate', 'a', doomed.pid],
      ['gate', 'b', doomed.pid],
      ['gate', 'a', heir.pid],
      ['charge', 'a', heir.pid],
    ]);
  });

  it('picks up a run and an answer that were stored by an instance that died before it told Temporal', async () => {
    const shop = fleet();
    const cutOff = { temporal: { address: `127.0.0.1:${await freePort()}` } };
    const [first, second] = await Promise.all([shop.web(cutOff), shop.web(cutOff)]);
    const lost = first.run('order', { order: 'a', nap: 0 }).catch(() => {});
    const { id } = await until(async () => (await shop.observer.runs.list({ status: 'waiting' })).runs[0]);
    await Promise.all([first.stop('SIGKILL'), lost, shop.worker()]);
    await second.decide((await shop.approvalOf(id)).id);
    await second.stop('SIGKILL');
    expect((await shop.reaches(id, 'done')).result).toEqual({ receipt: 'charge a' });
  });

  it('loses nothing while Temporal is down, and stops cleanly without it', async () => {
    const temporal = await ownTemporal();
    const shop = fleet('30s', temporal.address);
    const [web, worker] = await Promise.all([shop.web(), shop.worker()]);
    const asking = (await web.run('order', { order: 'asking', nap: '1s' })).body.runId;
    const working = await atGate(shop, web, 'gated-unsafe', 'working');

    await temporal.kill();
    const late = web.run('order', { order: 'late', nap: 0 });
    await web.decide((await shop.approvalOf(asking)).id);
    shop.open('working');
    await shop.reaches(working.runId, 'done');
    await web.printed(new RegExp(`Cannot use Temporal at ${temporal.address}`));
    await temporal.start();

    const { runId } = (await late).body;
    await web.decide((await shop.approvalOf(runId)).id);
    for (const id of [asking, runId]) await shop.reaches(id, 'done');
    expect(
      shop
        .lines('charge')
        .map(({ order }) => order)
        .sort(),
    ).toEqual(['asking', 'late', 'working']);

    const last = await atGate(shop, web, 'gated-unsafe', 'last');
    await temporal.kill();
    const stopped = worker.stop('SIGTERM');
    await worker.printed(/Stopping/);
    shop.open('last');
    expect(await stopped).toBe(0);

    // Even a server that has lost its data will do.
    await temporal.start('empty.db');
    await shop.worker();
    await shop.reaches(last.runId, 'done');
  });
});

describe("Temporal's history", () => {
  it("holds a run's id, and neither its data nor its errors", async () => {
    const shop = fleet('2s');
    const [web, worker] = await Promise.all([shop.web(), shop.worker()]);
    const { runId } = (await web.run('order', { order: 'planted-order', nap: 0 }, 'planted-user')).body;
    const everything = async () => textIn(await historiesOf(address, shop.name));

    shop.open('directory-down');
    await web.decide((await shop.approvalOf(runId)).id);
    await worker.printed(/does not answer for planted-user/);
    const failing = await until(async () => /.*in the worker's log.*/s.exec(await everything()));
    rmSync(join(shop.world, 'directory-down'));
    await shop.reaches(runId, 'done');

    for (const text of [failing[0], await everything()]) {
      expect(text).toContain(`"${runId}"`);
      expect(text).not.toMatch(/planted|directory|manager|Thank you/);
    }
  });

  it('stays short for a run that is woken 2,000 times', async () => {
    const shop = fleet();
    const [web] = await Promise.all([shop.web(), shop.worker(NO_RECOVERY)]);
    const { runId } = (await web.run('order', { order: 'a', nap: 0 })).body;
    const scheduler = temporalScheduler({ address, taskQueue: shop.name });
    onTestFinished(() => scheduler.close());
    for (let wakes = 0; wakes < 2000; wakes++) await scheduler.dispatch(runId);
    await web.decide((await shop.approvalOf(runId)).id);
    await shop.reaches(runId, 'done');

    const lengths = (await historiesOf(address, shop.name)).map(({ events }) => events.length);
    expect(lengths.reduce((sum, length) => sum + length)).toBeGreaterThan(2000);
    expect(Math.max(...lengths)).toBeLessThan(1000);
  });
});

describe('a worker', () => {
  it('takes no more runs than it has slots, and on SIGTERM hands them on at their next entry', async () => {
    const shop = fleet('1h');
    const [web, leaving] = await Promise.all([shop.web(), shop.worker({ slots: 2, ...NO_RECOVERY })]);
    const orders = ['a', 'b', 'c'];
    const runIds = [];
    for (const order of orders) runIds.push((await web.run('gated-unsafe', { order })).body.runId);
    for (const runId of runIds) await web.decide((await shop.approvalOf(runId)).id);
    await until(() => shop.lines('gate').length >= 2);
    await new Promise((resolve) => setTimeout(resolve, 1000));

    const stopped = leaving.stop('SIGTERM');
    await leaving.printed(/Stopping/);
    for (const order of orders) shop.open(order);
    expect(await stopped).toBe(0);
    expect(shop.lines().map(({ what }) => what)).toEqual(['gate', 'gate']);
    expect(leaving.log()).toMatch(/^Ready for runs.\nStopping [^\n]+\n$/);

    await shop.worker(NO_RECOVERY);
    for (const runId of runIds) await shop.reaches(runId, 'done');
    expect([shop.lines('gate').length, shop.lines('charge').length]).toEqual([3, 3]);
  });

  it('leaves nothing open as a function, so its process ends by itself', async () => {
    const shop = fleet();
    const script = `
      import { runWorker } from '@beddel/temporal/worker';
      import { createBeddel } from 'beddel';
      import config from './beddel.config.ts';

      const stop = new AbortController();
      const app = createBeddel(config);
      const worker = runWorker(app, { scheduler: config.scheduler, signal: stop.signal });
      console.log(await app.run('long', { order: 'a', ms: 0 }));
      stop.abort();
      await worker;`;
    writeFileSync(join(shop.root, 'own.ts'), script);
    const node = shop.start(['own.ts']);
    expect([await node.ended, node.log()]).toEqual([0, "{ receipt: 'charge a' }\n"]);
  });

  it('says why it cannot start', async () => {
    const shop = fleet();
    const closed = `127.0.0.1:${await freePort()}`;
    const cases: [string[], object, string][] = [
      [[], { postgresUrl: undefined }, 'a worker needs the store that the web instances have'],
      [[], { temporal: undefined }, '`scheduler` to be `temporalScheduler()`'],
      [[], { temporal: { address: closed } }, `Cannot use Temporal at ${closed}`],
      [[], { temporal: { address, namespace: 'nope' } }, 'Namespace not found'],
      [['--slots', 'many'], {}, '`slots` must be a whole number from 1 to `limits.runs` (1000)'],
      [['--recover-every', '10'], {}, '`recoverEvery` must be a duration of a second or more'],
    ];
    for (const [flags, changes, message] of cases) {
      const node = shop.start([BIN, 'worker', ...flags], changes);
      expect(await node.ended).toBeGreaterThan(0);
      expect(node.log()).toContain(message);
    }
  });
});
