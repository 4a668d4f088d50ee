import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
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
  const page = await browser.newPage({ viewport: { width: 1180, height: 860 }, ...options });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url, { waitUntil: 'networkidle' });

  const reply = page.getByRole('article', { name: 'Assistant' }).last();
  const send = async (text: string) => {
    await page.getByRole('textbox', { name: 'Message' }).fill(text);
    await page.keyboard.press('Enter');
  };
  return {
    page,
    reply,
    send,
    /** Waits until the latest reply holds this text and has ended. */
    async answered(text: string) {
      await reply.getByText(text).last().waitFor();
      await page.getByRole('button', { name: 'Send' }).waitFor();
    },
    async screenshot(name: string) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    },
  };
}
