import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { restartPostgres, services } from '../../../../scripts/services/services.ts';
import { randomFrom } from '../../../workflow-engine/test/random.ts';
import { BASE, openShop, type Shop, type Web } from './open-shop.ts';
import { until } from './processes.ts';

/** It fixes the orders, the answers and the faults. How the processes interleave is up to the machine. */
const SEED = Number(process.env.FLEET_SEED ?? 1);
const ORDERS = 500;
const SPENDERS = 20;
const RATE = 20;
const RPM = 120;
const LONGEST = 900_000;

type Fleet = Awaited<ReturnType<typeof startFleet>>;

async function startFleet(shop: Shop) {
  const [webs, workers] = await Promise.all([
    Promise.all([shop.web(), shop.web()]),
    Promise.all([shop.worker(), shop.worker(), shop.worker()]),
  ]);
  let turn = 0;
  return {
    workers,
    /** As through a load balancer. Undefined if the instance is dead, or dies before it answers. */
    request: <T>(send: (web: Web) => Promise<T>) => send(webs[turn++ % 2]!).catch(() => undefined),
    async replaceWeb(index: number) {
      await webs[index]!.stop('SIGKILL');
      webs[index] = await shop.web();
    },
    /** Strikes the worker that has just had an effect, and has hardly had time to store that. */
    async replaceBusyWorker(signal: NodeJS.Signals) {
      const before = shop.lines('hold').length;
      const { pid } = await until(() => shop.lines('hold').slice(before).at(-1), LONGEST);
      const index = workers.findIndex((worker) => worker.pid === pid);
      const code = await workers[index]!.stop(signal);
      if (signal === 'SIGTERM') expect(code).toBe(0);
      workers[index] = await shop.worker();
    },
  };
}

/** Tries until one is acknowledged. Each try is an order of its own, since a lost one may have been stored. */
async function place(fleet: Fleet, agentId: string, name: string, input = {}) {
  for (let attempt = 0; ; attempt++) {
    const order = `${name}.${attempt}`;
    const answer = await fleet.request((web) => web.run(agentId, { order, ...input }, order));
    // A run that wakes before its web instance looks again may end within the request.
    if ([200, 202, 402].includes(answer?.status ?? 0)) return order;
    expect([undefined, 503]).toContain(answer?.status);
    await sleep(100);
  }
}

/** Freezes a worker within an unsafe call, until another has taken that run over. */
async function freezeWorker(shop: Shop, fleet: Fleet) {
  // Its answer may wait for the gate, so the ledger says which run it is.
  const placed = place(fleet, 'gated-unsafe', 'frozen');
  const { pid, order, key } = await until(() => shop.lines('gate')[0], LONGEST);
  const runId = key!.split(':')[0]!;
  const { child } = fleet.workers.find((worker) => worker.pid === pid)!;
  child.kill('SIGSTOP');
  await until(async () => (await shop.observer.runs.get(runId)).status === 'in-doubt', LONGEST);
  shop.open(order);
  child.kill('SIGCONT');
  await placed;
}

async function allRuns({ observer }: Shop) {
  const all = [];
  for (let after: string | undefined; ; ) {
    const { runs, next } = await observer.runs.list({ limit: 500, after });
    all.push(...runs);
    if (!next) return all;
    after = next;
  }
}

/** Until every run has one of these statuses. */
async function settled(shop: Shop, statuses: string[]) {
  for (;;) {
    const runs = await allRuns(shop);
    if (runs.every(({ status }) => statuses.includes(status))) return runs;
    await sleep(1000);
  }
}

it(`finishes ${ORDERS} runs while its processes die, freeze and lose the database (seed ${SEED})`, {
  timeout: LONGEST,
}, async ({ signal, annotate }) => {
  const { int } = randomFrom(SEED);
  const orders = Array.from({ length: ORDERS }, () => ({ nap: int(0, 3000), approved: int(0, 9) > 0 }));
  const isApproved = (order: string) => orders[Number.parseInt(order, 10)]?.approved ?? true;
  const limits = { lease: '5s', rate: { runs: RATE, per: '1h' }, models: { scarce: { rpm: RPM } } };
  const shop = openShop({ temporal: services().temporalAddress, options: { limits } });
  const fleet = await startFleet(shop);

  const killWorker = (how: NodeJS.Signals) => () => fleet.replaceBusyWorker(how);
  const faults = [
    killWorker('SIGKILL'),
    killWorker('SIGKILL'),
    killWorker('SIGKILL'),
    killWorker('SIGTERM'),
    () => fleet.replaceWeb(0),
    () => fleet.replaceWeb(1),
    () => freezeWorker(shop, fleet),
    () => restartPostgres({ meanwhile: () => sleep(2000) }),
  ]
    .map((fault) => ({ fault, rank: int(0, 1e6) }))
    .sort((a, b) => a.rank - b.rank);

  let managing = true;
  async function manage() {
    while (managing && !signal.aborted) {
      const listed = await fleet.request((web) => web.send('GET', `${BASE}/approvals`, 'manager'));
      const decide = ({ id, message }: any) => fleet.request((web) => web.decide(id, isApproved(message)));
      await Promise.all([...(listed?.body.approvals ?? []).map(decide), sleep(200)]);
    }
  }
  const manager = manage();

  const greedy: (number | undefined)[] = [];
  async function overdo(times: number) {
    for (let tries = 0; tries < times; tries++) {
      const order = `greedy.${crypto.randomUUID()}`;
      greedy.push((await fleet.request((web) => web.run('order', { order, nap: 0 }, 'greedy')))?.status);
    }
  }

  // Each fault strikes a third of the way into its own share of the orders, however fast the machine is.
  const acknowledged = await Promise.all(
    Array.from({ length: SPENDERS }, (_, index) => place(fleet, 'spender', `spender-${index}`)),
  );
  const queue = [...orders.entries()];
  for (const { fault } of faults) {
    const share = queue.splice(0, Math.ceil(ORDERS / faults.length));
    const strikeAt = acknowledged.length + share.length / 3;
    const customer = async () => {
      for (let next = share.shift(); next; next = share.shift())
        acknowledged.push(await place(fleet, 'order', `${next[0]}`, { nap: next[1].nap }));
    };
    const struck = until(() => acknowledged.length >= strikeAt, LONGEST).then(fault);
    await Promise.all([struck, overdo(6), ...Array.from({ length: 12 }, customer)]);
  }
  await overdo(RATE + 1);

  const runs = await settled(shop, ['done', 'failed', 'in-doubt']);

  // A person settles each doubt by looking at what really happened.
  const doubted = runs.filter(({ status }) => status === 'in-doubt');
  expect(doubted.map(({ agentId }) => agentId)).toContain('gated-unsafe');
  for (const { id } of doubted) {
    for (const { path } of (await shop.observer.runs.get(id)).inDoubt!) {
      const happened = shop.lines().some(({ key }) => key === `${id}:${path}`);
      await shop.observer.runs.resolve(id, happened ? { path, result: {} } : { path, retry: true });
    }
  }
  const ended = await settled(shop, ['done', 'failed']);
  managing = false;
  await manager;

  const effects = shop.lines().filter(({ what }) => ['hold', 'charge', 'release', 'gate'].includes(what));
  const effectsByRun = Map.groupBy(effects, ({ key }) => key!.split(':')[0]);
  for (const { id, agentId, status } of ended) {
    const made = effectsByRun.get(id) ?? [];
    const outcome =
      status === 'done' ? made.map(({ what }) => what) : (await shop.observer.runs.get(id)).error!.code;
    const expected = {
      order: ['hold', isApproved(made[0]?.order ?? '') ? 'charge' : 'release'],
      'gated-unsafe': ['gate', 'charge'],
      spender: 'BUDGET_EXCEEDED',
    };
    expect(outcome, `${agentId} ${id}`).toEqual(expected[agentId]);
  }

  const spent = shop.lines('scarce');
  const served = new Set([...effects, ...spent].map(({ order }) => order));
  expect(acknowledged.filter((order) => served.has(order))).toHaveLength(ORDERS + SPENDERS);

  const calls = [...Map.groupBy(spent, ({ order }) => order).values()].map(({ length }) => length);
  expect(Math.max(...calls)).toBe(3);
  // A busy worker notes a call later than it was let through, so a few may slip into the next window.
  const busiest = Math.max(
    ...spent.map((a) => spent.filter((b) => b.at >= a.at && b.at < a.at + 10_000).length),
  );
  expect(busiest).toBeLessThanOrEqual(RPM / 6 + 6);
  expect(new Set(spent.map(({ pid }) => pid)).size).toBeGreaterThan(1);

  // A request that was counted may have died with its instance before its run was stored.
  const admitted = shop.lines('hold').filter(({ order }) => order.startsWith('greedy')).length;
  const lost = greedy.filter((status) => status === undefined || status === 503).length;
  expect(admitted).toBeLessThanOrEqual(RATE);
  expect(admitted).toBeGreaterThanOrEqual(RATE - lost);
  expect(greedy.at(-1)).toBe(429);
  await annotate(`${ended.length} runs, ${doubted.length} in doubt, at most ${busiest} paced calls in 10 s`);
});
