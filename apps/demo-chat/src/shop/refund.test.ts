import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Context, Executor } from 'beddel';
import { afterAll, expect, it, vi } from 'vitest';
import { refund } from './refund.ts';
import { shop } from './tables.ts';

const data = mkdtempSync(join(tmpdir(), 'beddel-shop-'));
vi.stubEnv('DATA_DIR', data);
afterAll(() => rmSync(data, { recursive: true }));

it('pays once for a call that is repeated, and refuses another call for the same order', async () => {
  const input = { orderId: '1041', item: 'Kettle', cents: 6400, receiptTo: 'a@example.com' };
  const call = (idempotencyKey: string) =>
    new Executor().call(refund, input, Context.create(), { idempotencyKey });
  await call('first');
  await call('first');
  await expect(call('second')).rejects.toThrow('already been refunded');
  expect(shop().prepare('SELECT idempotencyKey FROM refunds').all()).toEqual([{ idempotencyKey: 'first' }]);
});
