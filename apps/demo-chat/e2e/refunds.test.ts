import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDesk } from './browser.ts';
import { startApp } from './server.ts';

const EMAIL = 'customer-1@example.com';

it('pays a small refund once its owner confirms, and keeps the address sealed', async () => {
  await using app = await startApp();
  const { page, reply, send, press, actAs, answered, inspect } = await openDesk(app.url, {
    colorScheme: 'dark',
  });
  await send('Refund order 1041');
  await answered('Refund $64.00 for order 1041 (Pour-over kettle)?');
  await inspect('confirm-dark');
  await press('Decline');
  await answered('Nothing was refunded');
  expect(app.refunds()).toEqual([]);

  await send('Refund the kettle');
  await answered('Please confirm');
  await page.reload();
  await press('Confirm');
  await answered('Show sealed address');
  expect(app.refunds()).toEqual([{ orderId: '1041', cents: 6400, receiptTo: EMAIL }]);

  const files = (await readdir(app.data)).filter((name) => !name.startsWith('shop.db'));
  expect(files).toEqual(expect.arrayContaining(['runs.db', 'traces.db']));
  for (const name of files) expect((await readFile(join(app.data, name))).includes(EMAIL), name).toBe(false);
  await press('Show sealed address');
  await reply.getByText(EMAIL).waitFor();

  await send('Refund order 1041');
  await answered('That did not work. Order 1041 has already been refunded.');
  await inspect('refunded-dark');

  await actAs('Manager');
  await page.getByRole('cell', { name: 'refunded' }).waitFor();
  await inspect('ledger-dark');
  await press('Reset the shop');
  await page.getByRole('cell', { name: 'refunded' }).waitFor({ state: 'detached' });
  expect(app.refunds()).toEqual([]);
});

it('pays a large refund once, though the server is killed during each of its waits', async () => {
  await using app = await startApp();
  const { page, trace, send, press, answered, inspect } = await openDesk(app.url);
  await send('Where is order 1042?');
  await answered('Show sealed address');
  await send('It arrived cracked. I want my money back for the grinder.');
  await answered('Please confirm');

  await app.kill();
  await press('Confirm');
  await page.getByText('could not be reached').waitFor();
  await app.start();
  await press('Try again');
  await press('Confirm');
  await answered('Waiting for a manager');
  await trace.getByText('payments.refund', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'Manager, 1 waiting' }).waitFor();
  await inspect('waiting');

  await app.kill();
  await app.start();
  expect(app.refunds()).toEqual([]);
  const manager = await openDesk(app.url);
  await manager.actAs('Manager');
  await manager.page.getByText(EMAIL).waitFor();
  await manager.inspect('inbox');
  await manager.press('Approve');

  // The customer's page has been open all along.
  await answered('on its way back');
  await expect.poll(() => trace.getByRole('img', { name: 'Done' }).count()).toBe(14);
  expect(app.refunds()).toEqual([{ orderId: '1042', cents: 12950, receiptTo: EMAIL }]);
});

it('finishes replies that wait while the chat moves on, and pays one of two approved requests', async () => {
  await using app = await startApp();
  const { page, send, press, answered } = await openDesk(app.url);
  const replies = page.getByRole('article', { name: 'Assistant' });
  await send('Refund order 1043');
  await answered('Please confirm');
  for (let round = 2; round <= 4; round++) {
    await send('Refund order 1042');
    await expect.poll(() => replies.count()).toBe(round);
    await answered('Please confirm');
    await press('Confirm');
    await answered('Waiting for a manager');
  }
  await replies.first().getByText('Not confirmed').waitFor();

  const manager = await openDesk(app.url);
  await manager.actAs('Manager');
  const requests = manager.page.getByRole('article', { name: 'Order 1042' });
  await expect.poll(() => requests.count()).toBe(3);
  await requests.first().getByRole('textbox').fill('Send a photo first.');
  for (const [left, answer] of ['Refuse', 'Approve', 'Approve'].entries()) {
    // A double click, slow enough for the next request to move up under its second half.
    await requests
      .first()
      .getByRole('button', { name: answer })
      .click({ clickCount: left < 2 ? 2 : 1, delay: 150 });
    await expect.poll(() => requests.count()).toBe(2 - left);
  }

  await replies.nth(1).getByText('Nothing was refunded. It was refused: Send a photo first.').waitFor();
  await replies.nth(2).getByText('on its way back').waitFor();
  await answered('That did not work. Order 1042 has already been refunded.');
  expect(app.refunds()).toMatchObject([{ orderId: '1042' }]);
});

it('withdraws a waiting refund when its chat is deleted', async () => {
  await using app = await startApp();
  const { page, send, press, answered } = await openDesk(app.url);
  await send('Refund order 1042');
  await answered('Please confirm');
  await press('Confirm');
  await page.getByRole('link', { name: 'Manager, 1 waiting' }).waitFor();
  await press('Delete “Refund order 1042”');
  await page.getByRole('link', { name: 'Manager, 0 waiting' }).waitFor();
  expect(app.refunds()).toEqual([]);
});
