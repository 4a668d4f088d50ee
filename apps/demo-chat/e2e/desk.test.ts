import type { Locator } from 'playwright-core';
import { beforeAll, expect, it } from 'vitest';
import { openDesk } from './browser.ts';
import { startApp } from './server.ts';

let url: string;
beforeAll(async () => {
  const app = await startApp();
  url = app.url;
  return () => app[Symbol.asyncDispose]();
});

const backgroundOf = (element: Locator) => element.evaluate((node) => getComputedStyle(node).backgroundColor);

it('says that its model is rule-based, and answers a suggested prompt with a tool call and a table', async () => {
  const { page, reply, answered, screenshot } = await openDesk(url);
  expect(await page.getByRole('banner').innerText()).toContain('Rule-based model');
  await screenshot('welcome');

  await page.getByRole('button', { name: 'List the orders' }).click();
  await answered('$36.00');
  expect(await reply.getByRole('row').count()).toBe(5);
  await reply.getByText('orders.list').click();
  expect(await reply.getByRole('group').innerText()).toContain('"item": "Burr grinder"');
  await screenshot('orders');
});

it('denies a clerk the refund that it gives a manager, and tells a denial from a failure', async () => {
  const { page, reply, send, answered, screenshot } = await openDesk(url);
  await send('Refund order 1042');
  await answered('nothing was changed');
  const denied = page.locator('[data-outcome=denied]');
  expect(await denied.innerText()).toMatch(/Denied.*Only a manager may send money back/s);

  await send('Where is order 1042?');
  await answered('is delivered');

  await page.getByRole('radio', { name: 'Manager' }).check();
  await send('Refund order 1042');
  await answered('on its way back');
  expect(await reply.innerText()).toContain('$129.50');

  await send('Refund order 1042');
  await answered('did not work');
  const failed = page.locator('[data-outcome=failed]');
  expect(await failed.innerText()).toMatch(/Failed.*already been refunded/s);
  expect(await backgroundOf(failed)).not.toBe(await backgroundOf(denied));
  await screenshot('refund');
});

it('works by keyboard alone', async () => {
  const { page, answered } = await openDesk(url);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Shift+Tab', 'Shift+Tab', 'Enter');
  await answered('110.075');

  await page.keyboard.type('What is');
  await press('Shift+Enter');
  await page.keyboard.type('the time?');
  await press('Enter');
  await answered('GMT');
  expect(await page.getByRole('article', { name: 'You' }).last().innerText()).toBe('What is\nthe time?');

  await press('Shift+Tab', 'Enter');
  expect(await page.locator('details[open]').innerText()).toContain('"time"');
});

it('fits a phone, in the dark, and keeps the newest reply in view', async () => {
  const viewport = { width: 360, height: 700 };
  const phone = await openDesk(url, { viewport, colorScheme: 'dark', isMobile: true, hasTouch: true });
  await phone.screenshot('phone-welcome');
  await phone.send(`Hello ${'o'.repeat(200)}`);
  await phone.answered('start me again');
  await phone.send('Refund order 1041');
  await phone.answered('nothing was changed');
  await phone.send('List the orders');
  await phone.answered('$36.00');
  await phone.screenshot('phone');

  const { page } = phone;
  const rightEdge = await page.locator('header > *, article, form').evaluateAll((nodes) => {
    return Math.max(...nodes.map((node) => node.getBoundingClientRect().left + node.scrollWidth));
  });
  expect(rightEdge).toBeLessThanOrEqual(viewport.width);
  const [reply, composer] = [await phone.reply.boundingBox(), await page.locator('form').boundingBox()];
  expect(reply!.y + reply!.height).toBeLessThanOrEqual(composer!.y);
  expect(composer!.y + composer!.height).toBeCloseTo(viewport.height, 0);
  expect(await backgroundOf(page.locator('body'))).toBe('rgb(22, 21, 19)');
});

it('starts a new chat', async () => {
  const { page, send } = await openDesk(url);
  await send('Hello');
  await page.getByText('I match').waitFor();
  await page.getByRole('button', { name: 'New chat' }).click();
  await page.getByRole('button', { name: 'Where is order 9999?' }).click();
  await page.getByText('did not work').waitFor();
  expect(await page.getByRole('article').count()).toBe(2);
});
