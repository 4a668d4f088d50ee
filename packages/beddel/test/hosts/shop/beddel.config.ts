// A shop on the built packages. What it really does goes into a ledger file, apart from any store.
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStore } from '@beddel/store-postgres';
import { temporalScheduler } from '@beddel/temporal';
import { defineConfig, module, Type } from 'beddel';
import { scriptedModel } from 'beddel/testing';

const { world, postgresUrl, schema, temporal, options } = JSON.parse(process.env.SHOP!);

function note(what: string, order: string, key?: string) {
  const line = { what, order, key, pid: process.pid, at: Date.now() };
  appendFileSync(join(world, 'ledger'), `${JSON.stringify(line)}\n`);
}

/** Notes that it has begun, and ends once the test opens the order's gate. */
const gated = (id: string, idempotent: boolean) =>
  module({
    id,
    annotations: { idempotent },
    timeout: 55_000,
    async execute({ order }: any, { signal, idempotencyKey }) {
      note('gate', order, idempotencyKey);
      while (!existsSync(join(world, order))) await sleep(20, undefined, { signal });
      return {};
    },
  });

const model = (what: string) =>
  scriptedModel(async ({ text }) => {
    note(what, text);
    await sleep(20);
    return { text: `Thank you for ${text}.` };
  });

export default defineConfig({
  store: postgresUrl && postgresStore(postgresUrl, { schema }),
  scheduler: temporal && temporalScheduler(temporal),
  models: { clerk: model('clerk'), scarce: model('scarce') },
  modules: [
    module({
      id: 'shop.work',
      annotations: { readonly: true },
      async execute({ order, ms }: any, { idempotencyKey }) {
        note('work', order, idempotencyKey);
        await sleep(ms);
        return {};
      },
    }),
    module({
      id: 'bank.book',
      async execute({ what, order }: any, { idempotencyKey }) {
        await sleep(20);
        note(what, order, idempotencyKey);
        await sleep(100);
        return { receipt: `${what} ${order}` };
      },
    }),
    module({
      id: 'cards.check',
      inputSchema: Type.Object({ card: Type.String({ 'x-sensitive': true }) }),
      execute: ({ card }) => ({ last: card.slice(-4) }),
    }),
    gated('gate.safe', true),
    gated('gate.unsafe', false),
  ],
  refreshIdentity(id) {
    if (existsSync(join(world, 'directory-down')))
      throw new Error(`The directory does not answer for ${id}.`);
    return { id, type: 'user', roles: [], attrs: {} };
  },
  ...options,
});
