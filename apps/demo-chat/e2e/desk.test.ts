import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { Locator } from 'playwright-core';
import { expect, it } from 'vitest';
import { openDesk } from './browser.ts';
import { startApp } from './server.ts';

const backgroundOf = (element: Locator) => element.evaluate((node) => getComputedStyle(node).backgroundColor);

it('says that its model is rule-based, and answers with a tool call, a table and a trace', async () => {
  await using app = await startApp();
  const { page, reply, trace, answered, inspect } = await openDesk(app.url);
  expect(await page.getByRole('banner').innerText()).toContain('Rule-based model');
  await inspect('welcome');

  await page.getByRole('button', { name: 'List my orders' }).click();
  await answered('$36.00');
  expect(await reply.getByRole('row').count()).toBe(5);
  await reply.getByText('orders.list').click();
  expect(await reply.getByRole('group').innerText()).toContain('"item": "Burr grinder"');

  await expect.poll(() => trace.getByRole('img', { name: 'Done' }).count()).toBe(8);
  const tree = await trace
    .getByRole('listitem')
    .evaluateAll((rows) => rows.map((row) => `${row.ariaLevel} ${row.querySelector('code')!.textContent}`));
  expect(tree.join(', ')).toBe(
    '1 agent.assistant, 2 triage, 3 model.desk, 2 route, 3 answer, 4 model.desk, 4 orders.list, 4 model.desk',
  );
  const tokens = (await trace.locator('summary > :nth-child(2)').allInnerTexts()).map((text) =>
    Number(text.replace(',', '')),
  );
  expect(tokens[0]).toBeGreaterThan(0);
  expect(tokens[0]).toBe(tokens[2]! + tokens[5]! + tokens[7]!);
  const row = trace.getByRole('listitem').nth(6);
  await row.locator('summary').click();
  expect(await row.innerText()).toMatch(
    /assistant\.yaml:(\d+)\s+\1 +- id: answer.*customer-1.*Burr grinder/s,
  );
  await inspect('orders');
});

it("tells a denial from a failure, and shows other customers' orders to the manager alone", async () => {
  await using app = await startApp();
  const { page, reply, trace, send, press, actAs, answered, inspect } = await openDesk(app.url);
  await send('Where is order 2001?');
  await answered('no order 2001');
  await send('Show all customers');
  await answered('ask again');

  const [failed, denied] = ['failed', 'denied'].map((name) => page.locator(`main [data-outcome=${name}]`));
  await expect.poll(() => denied!.innerText()).toMatch(/Denied.*Only a manager may reach/s);
  expect(await backgroundOf(failed!)).not.toBe(await backgroundOf(denied!));
  await trace.getByText('Rule: Only a manager').waitFor();
  expect(await page.locator('body').innerText()).not.toContain('Espresso');
  await inspect('denial');

  await page.getByRole('button', { name: 'Trace' }).first().click();
  await trace.getByRole('img', { name: 'Failed' }).waitFor();

  await actAs('Manager');
  await page.getByText('Nothing waits').waitFor();
  await press('New chat');
  await send('Show all customers');
  await answered('$8.50');
  expect(await reply.innerText()).toContain('Espresso machine');
});

it('lists past chats, reopens one, and deletes it with its trace', async () => {
  await using app = await startApp();
  const { page, trace, send, press, answered } = await openDesk(app.url);
  const chats = page.getByRole('navigation', { name: 'Past chats' }).getByRole('link');
  const traceUrl = page.waitForRequest(/api\/traces/).then((request) => request.url());
  await send('Where is order 1043?');
  await answered('on its way');
  await press('New chat');
  await page.getByText('How can we help?').waitFor();
  await send('<b>2 + 2</b>');
  await answered('That comes to');
  expect(await chats.allInnerTexts()).toEqual(['<b>2 + 2</b>', 'Where is order 1043?']);

  await chats.last().click();
  await answered('on its way');
  await trace.getByText('orders.get', { exact: true }).waitFor();
  expect((await fetch(await traceUrl, { headers: { 'x-demo-role': 'manager' } })).status).toBe(404);

  await press('Delete “Where is order 1043?”');
  await page.getByText('How can we help?').waitFor();
  await page.reload();
  await expect.poll(() => chats.allInnerTexts()).toEqual(['<b>2 + 2</b>']);
  using traces = new DatabaseSync(join(app.data, 'traces.db'));
  expect(traces.prepare('SELECT DISTINCT runId FROM events').all()).toHaveLength(1);
});

it('works by keyboard alone, from the question to the manager and back', async () => {
  await using app = await startApp();
  const { page, trace, answered } = await openDesk(app.url);
  const { keyboard } = page;
  async function enter(target: Locator, key: string) {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((node) => node === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press(key);
    }
    await keyboard.press('Enter');
  }

  await keyboard.type('I want');
  await keyboard.press('Shift+Enter');
  await keyboard.type('a refund\n');
  await answered('$36.00');
  expect(await page.getByRole('article', { name: 'You' }).innerText()).toBe('I want\na refund');
  await keyboard.type('The grinder\n');
  await enter(page.getByRole('button', { name: 'Confirm' }), 'Shift+Tab');
  await enter(page.getByRole('link', { name: 'Decide as manager' }), 'Shift+Tab');
  await enter(page.getByRole('button', { name: 'Approve' }), 'Tab');
  await page.getByText('You approved').waitFor();
  await enter(page.getByRole('link', { name: 'Customer' }), 'Shift+Tab');
  await answered('The receipt goes to');
  await enter(trace.locator('summary', { hasText: 'payments.refund' }), 'Tab');
  expect(await trace.locator('details[open]').innerText()).toContain('"cents": 12950');
});

it.each(['light', 'dark'] as const)('fits a phone, in %s colours', async (colorScheme) => {
  await using app = await startApp();
  const viewport = { width: 360, height: 700 };
  const phone = await openDesk(app.url, { viewport, colorScheme, isMobile: true, hasTouch: true });
  const { page, trace, send, press, answered } = phone;
  async function inspect(name: string) {
    await phone.inspect(`phone-${colorScheme}-${name}`);
    const edges = await page
      .locator('header > *, article, form, table, :popover-open')
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().left + node.scrollWidth));
    expect(Math.max(...edges)).toBeLessThanOrEqual(viewport.width);
  }

  await inspect('welcome');
  await send(`List my orders ${'o'.repeat(200)}`);
  await answered('$36.00');
  await send('Refund order 1042');
  await answered('Please confirm');
  await inspect('confirm');
  const [reply, composer] = [await phone.reply.boundingBox(), await page.locator('form').boundingBox()];
  expect(reply!.y + reply!.height).toBeLessThanOrEqual(composer!.y);
  expect(composer!.y + composer!.height).toBeCloseTo(viewport.height, 0);

  await press('Confirm');
  await answered('Waiting for a manager');
  await press('Trace');
  await trace.getByText('payments.refund', { exact: true }).waitFor();
  await inspect('trace');
  await page.keyboard.press('Escape');
  await press('Chats');
  await inspect('chats');
  await press('Close');
  await phone.actAs('Manager');
  await page.getByText('Espresso machine').waitFor();
  await page.getByRole('button', { name: 'Approve' }).waitFor();
  await inspect('inbox');
});
