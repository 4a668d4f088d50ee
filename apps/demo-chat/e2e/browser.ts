import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

function findChromium() {
  const folders = process.env.PATH!.split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const path =
    process.env.CHROMIUM || names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!path) throw new Error('Install Chromium, or set CHROMIUM to the path of a Chromium-based browser.');
  return path;
}

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Opens the desk in a fresh profile. An uncaught error on the page fails the test. */
export async function openDesk(url: string, options: BrowserContextOptions = {}) {
  browser ??= await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  const profile = await browser.newContext({ viewport: { width: 1440, height: 860 }, ...options });
  profile.setDefaultTimeout(20_000);
  const page = await profile.newPage();
  page.on('dialog', (dialog) => dialog.accept());
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await profile.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  await page.getByRole('textbox', { name: 'Message' }).waitFor();

  const reply = page.getByRole('article', { name: 'Assistant' }).last();
  const send = async (text: string) => {
    await page.getByRole('textbox', { name: 'Message' }).fill(text);
    await page.keyboard.press('Enter');
  };
  return {
    page,
    reply,
    send,
    trace: page.getByRole('complementary', { name: 'Trace' }),
    press: (name: string) => page.getByRole('button', { name, exact: true }).last().click(),
    actAs: (role: string) => page.getByRole('banner').getByRole('link', { name: role }).click(),
    /** Waits until the latest reply holds this text and has ended. */
    async answered(text: string) {
      await reply.getByText(text).last().waitFor();
      await page.getByRole('button', { name: 'Send' }).waitFor();
    },
    /** Holds the page as it stands to axe-core's rules, and keeps a picture if SCREENSHOTS names a folder. */
    async inspect(name: string) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          name,
        )
        .toEqual([]);
    },
  };
}
