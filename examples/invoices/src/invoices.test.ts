import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Executor } from 'beddel';
import { expect, it } from 'vitest';
import { listInbox } from './inbox.ts';

const root = join(import.meta.dirname, '..');
const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: root, env: {} });
const beddel = (...args: string[]) => node('node_modules/beddel/bin/beddel.js', ...args);

it('accepts every sound invoice, to the cent, and reports each of the others', async () => {
  const { invoices } = await new Executor().call(listInbox, {});
  const failures = [];
  let cents = 0;
  for (const { file, text } of invoices) {
    const amounts = (text.match(/\d+\.\d\d/g) ?? []).map((amount) => Number(amount.replace('.', '')));
    const total = amounts.pop();
    if (total === undefined) failures.push({ file, code: 'MODEL_OUTPUT_INVALID' });
    else if (amounts.reduce((a, b) => a + b) !== total) failures.push({ file, code: 'ASSERTION_FAILED' });
    else cents += total;
  }

  const { stdout, stderr } = await beddel('run', 'invoices');
  expect(JSON.parse(stdout)).toMatchObject({ invoices: 2000, accepted: 1988, total: cents / 100, failures });
  expect(stderr).toContain('2000/2000, 12 failed');
});

it('prints from the script what its README shows', async () => {
  const lines = (await node('src/main.ts')).stdout.split('\n');
  // 40 misread invoices are read once more, and the 12 hopeless ones twice more.
  const retries = 40 + 12 * 2;
  // 20 answers need a repair turn, as do all 3 reads of the 4 blank pages.
  const answers = 2000 + retries + 20 + 4 * 3;
  expect(lines[1]).toBe(`The model gave ${answers} answers, and ${retries} reads were repeated.`);
  expect(readFileSync(join(root, 'README.md'), 'utf8')).toContain(lines.slice(0, 4).join('\n'));
});

it('has the types that its agent gives', async () => {
  const { stdout } = await beddel('types', '--out', '-');
  expect(readFileSync(join(root, 'beddel-env.d.ts'), 'utf8')).toBe(stdout);
});
