import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { beddel, type Call, type Govern, moleculer, orpc, ungoverned } from '../fixtures/orders/bare.ts';
import { basketOf, cardOf, count } from '../fixtures/orders/basket.ts';
import { order, ordersAtOnce } from '../fixtures/orders/jobs.ts';
import type { Job } from '../fixtures/project/scenarios.ts';
import { everyWay } from '../fixtures/project/ways.ts';
import type { Case, Row } from '../harness/case.ts';
import { quickCpu } from '../harness/warm.ts';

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

/** No call ends before the next turn of the event loop. */
async function allAtOnce(govern: Govern, size: number): Promise<number> {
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
}

const MOLECULER = { name: 'Moleculer', govern: moleculer };
const ROWS: number[] = [10, 100, 1000];

const TABLE: (Row & {
  /** The library's way is the bare executor. */
  measure(govern: Govern, size: number): Promise<number>;
  peer: { name: string; govern: Govern };
  /** The other ways reach the same feature through an agent. */
  job(size: number): Job;
  /** The rounds of those other ways. */
  agentRounds?: number;
})[] = [
  {
    name: 'acl',
    work: 'One call behind so many rules, among five times as many modules',
    sizes: [10, 100, 1000],
    units: () => 1,
    measure: async (govern, rules) => succeeds(await govern({ rules, modules: 5 * rules }), 3),
    job: (rules) => order(3, { rules, modules: 5 * rules }),
    peer: MOLECULER,
  },
  {
    name: 'denied',
    work: 'One denied call behind so many rules',
    sizes: [10, 100, 1000],
    units: () => 1,
    measure: async (govern, rules) => fails(await govern({ rules, role: 'guest' }), 3, /may not call|Denied/),
    job: (rules) => ({ ...order(3, { rules }), user: 'guest', fails: true, proof: 'ACL_DENIED' }),
    peer: MOLECULER,
  },
  {
    name: 'failing',
    work: 'A module throws, on an input of so many rows',
    sizes: ROWS,
    measure: async (govern, rows) => fails(await govern({ execute: outOfStock }), rows, /Out of stock/),
    job: (rows) => ({ ...order(rows, { does: 'fail' }), fails: true, proof: 'OUT_OF_STOCK' }),
    peer: MOLECULER,
  },
  {
    name: 'zod',
    work: 'A call with a zod schema and so many rows',
    sizes: ROWS,
    measure: async (govern, rows) => succeeds(await govern({ zod: true }), rows),
    job: (rows) => order(rows, { zod: true }),
    peer: { name: 'oRPC', govern: orpc },
  },
  {
    name: 'in-flight',
    work: 'So many calls at once',
    sizes: [100, 1000, 10_000],
    measure: allAtOnce,
    job: ordersAtOnce,
    agentRounds: 1,
    peer: MOLECULER,
  },
  {
    name: 'listener',
    work: 'A call of so many rows, with a listener',
    sizes: ROWS,
    measure: async (govern, rows) => succeeds(await govern({ listener: true }), rows),
    job: (rows) => ({
      ...order(rows, { does: 'listen' }),
      proof: `Heard ${rows} rows to ${cardOf(rows - 1)};`,
    }),
    agentRounds: 1,
    peer: MOLECULER,
  },
  {
    name: 'redacted',
    work: 'The same with a sensitive field in each row',
    sizes: [100, 1000, 10_000],
    measure: async (govern, rows) => succeeds(await govern({ listener: true, sensitive: true }), rows),
    job: (rows) => ({
      ...order(rows, { does: 'listen', sensitive: true }),
      proof: `Heard ${rows} rows to ***REDACTED***;`,
    }),
    agentRounds: 1,
    peer: MOLECULER,
  },
];

/** What the runtime itself charges for waiting in numbers, for `in-flight` to be read against. */
const FLOOR: Case = {
  name: 'in-flight-floor',
  work: 'So many calls at once, beside promises with no checks at all',
  sizes: [100, 1000, 10_000, 100_000],
  way: 'library',
  ours: (size) => allAtOnce(beddel, size),
  peer: { name: 'bare promises', measure: (size) => allAtOnce(ungoverned, size) },
};

export const cases: Case[] = [
  ...TABLE.flatMap(({ measure, peer, job, agentRounds, ...row }): Case[] => [
    {
      ...row,
      way: 'library',
      ours: (size) => measure(beddel, size),
      peer: { name: peer.name, measure: (size) => measure(peer.govern, size) },
    },
    ...everyWay({ ...row, job, rounds: agentRounds }).filter(({ way }) => way !== 'library'),
  ]),
  FLOOR,
];
