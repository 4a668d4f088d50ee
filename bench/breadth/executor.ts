import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import type { Module } from 'beddel';
import type { Case } from '../harness/case.ts';
import { quickCpu } from '../harness/warm.ts';

interface Basket {
  rows: { sku: string; card: string }[];
}

/** What stands around the module `orders.place`, which counts a basket's rows. */
interface Setting {
  rules?: number;
  modules?: number;
  role?: string;
  zod?: boolean;
  sensitive?: boolean;
  listener?: boolean;
  execute?(basket: Basket): Promise<unknown>;
}

type Call = (basket: Basket) => Promise<unknown>;
type Govern = (setting: Setting) => Promise<Call>;

const ID = 'orders.place';

async function count({ rows }: Basket): Promise<{ count: number }> {
  return { count: rows.length };
}

async function zodBasket() {
  const { z } = await import('zod');
  return z.object({ rows: z.array(z.object({ sku: z.string(), card: z.string() })) });
}

function prefixesOf(rules: number): string[] {
  return [...Array.from({ length: rules - 1 }, (_, at) => `area${at}.`), 'orders.'];
}

const beddel: Govern = async ({ rules = 1, modules = 1, role = 'clerk', execute = count, ...setting }) => {
  const { ACL, Context, createIdentity, Executor, Registry } = await import('beddel');
  const card = setting.sensitive ? { type: 'string', 'x-sensitive': true } : { type: 'string' };
  const row = { type: 'object', required: ['sku', 'card'], properties: { sku: { type: 'string' }, card } };
  const json = { type: 'object', required: ['rows'], properties: { rows: { type: 'array', items: row } } };
  const module = { inputSchema: setting.zod ? await zodBasket() : json, execute } as unknown as Module;
  const registry = new Registry();
  for (let at = 1; at < modules; at++) registry.register(`area${at % rules}.job${at}`, { ...module });
  registry.register(ID, module);
  const conditions = { roles: ['clerk'] };
  const acl = new ACL(
    prefixesOf(rules).map((prefix) => ({
      callers: ['*'],
      targets: [`${prefix}*`],
      effect: 'allow',
      conditions,
    })),
  );
  const executor = new Executor({ registry, acl });
  const identity = createIdentity({ id: 'u1', roles: [role] });
  const call: Call = (basket) => executor.call(ID, basket, Context.create({ identity }));
  if (setting.listener) {
    const heard: unknown[] = [];
    const stop = executor.subscribe((event) => void heard.push(event));
    await call(basketOf(1));
    assert.equal(JSON.stringify(heard).includes('4111'), !setting.sensitive);
    stop();
    executor.subscribe(() => {});
  }
  return call;
};

const moleculer: Govern = async ({ rules = 1, role = 'clerk', execute = count }) => {
  const { ServiceBroker } = await import('moleculer');
  const broker = new ServiceBroker({ logger: false, requestTimeout: 30_000 });
  const prefixes = prefixesOf(rules);
  const place = {
    params: { rows: { type: 'array', items: { type: 'object', props: { sku: 'string', card: 'string' } } } },
    handler({ params, meta }: { params: Basket; meta: { roles: string[] } }) {
      if (!prefixes.some((prefix) => ID.startsWith(prefix) && meta.roles.includes('clerk')))
        throw new Error('Denied');
      return execute(params);
    },
  };
  broker.createService({ name: 'orders', actions: { place } });
  await broker.start();
  return (basket) => broker.call(ID, basket, { meta: { roles: [role] } });
};

const orpc: Govern = async () => {
  const { createProcedureClient, os } = await import('@orpc/server');
  return createProcedureClient(os.input(await zodBasket()).handler(({ input }) => count(input)));
};

function basketOf(rows: number): Basket {
  return { rows: Array.from({ length: rows }, (_, at) => ({ sku: `bag-${at}`, card: `4111-${1e7 + at}` })) };
}

function succeeds(call: Call, rows: number): Promise<number> {
  const basket = basketOf(rows);
  return quickCpu(
    () => call(basket),
    (output) => assert.deepEqual(output, { count: rows }),
  );
}

function fails(call: Call, rows: number, message: RegExp): Promise<number> {
  const basket = basketOf(rows);
  return quickCpu(
    () => call(basket).catch((error) => error),
    (error) => assert.match((error as Error).message, message),
  );
}

async function outOfStock(): Promise<never> {
  throw new Error('Out of stock');
}

const MOLECULER = { name: 'Moleculer', govern: moleculer };
const ROWS: number[] = [10, 100, 1000];

const TABLE: (Pick<Case, 'name' | 'work' | 'sizes' | 'units'> & {
  measure(govern: Govern, size: number): Promise<number>;
  peer?: { name: string; govern: Govern };
})[] = [
  {
    name: 'acl',
    work: 'One call behind so many rules, among five times as many modules',
    sizes: [10, 100, 1000],
    units: () => 1,
    measure: async (govern, rules) => succeeds(await govern({ rules, modules: 5 * rules }), 3),
    peer: MOLECULER,
  },
  {
    name: 'denied',
    work: 'One denied call behind so many rules',
    sizes: [10, 100, 1000],
    units: () => 1,
    measure: async (govern, rules) => fails(await govern({ rules, role: 'guest' }), 3, /may not call|Denied/),
    peer: MOLECULER,
  },
  {
    name: 'failing',
    work: 'A module throws, on an input of so many rows',
    sizes: ROWS,
    measure: async (govern, rows) => fails(await govern({ execute: outOfStock }), rows, /Out of stock/),
    peer: MOLECULER,
  },
  {
    name: 'zod',
    work: 'A call with a zod schema and so many rows',
    sizes: ROWS,
    measure: async (govern, rows) => succeeds(await govern({ zod: true }), rows),
    peer: { name: 'oRPC', govern: orpc },
  },
  {
    name: 'in-flight',
    work: 'So many calls at once',
    sizes: [100, 1000, 10_000],
    async measure(govern, size) {
      let turn = Promise.resolve();
      const call = await govern({ execute: (basket) => turn.then(() => count(basket)) });
      const baskets = Array.from({ length: size }, () => basketOf(3));
      return quickCpu(
        () => {
          turn = setImmediate();
          return Promise.all(baskets.map((basket) => call(basket)));
        },
        (outputs) => assert.deepEqual(outputs.at(-1), { count: 3 }),
      );
    },
    peer: MOLECULER,
  },
  {
    name: 'listener',
    work: 'A call of so many rows, with a listener',
    sizes: ROWS,
    measure: async (govern, rows) => succeeds(await govern({ listener: true }), rows),
  },
  {
    name: 'redacted',
    work: 'The same with a sensitive field in each row',
    sizes: [100, 1000, 10_000],
    measure: async (govern, rows) => succeeds(await govern({ listener: true, sensitive: true }), rows),
  },
];

export const cases: Case[] = TABLE.map(({ measure, peer, ...row }) => ({
  ...row,
  way: 'library',
  ours: (size) => measure(beddel, size),
  peer: peer && { name: peer.name, measure: (size) => measure(peer.govern, size) },
}));
