import { expect, it } from 'vitest';
import { blocksOf } from './test/blocks.ts';
import { pageApp } from './test/page-app.ts';

const PAGE = 'docs/agents.md';

const runs = blocksOf(PAGE, 'console').map(({ text }) => {
  const [, id, input, output] = /^\$ beddel run (\S+) --input '(.*?)'\n(.*)$/s.exec(text)!;
  return { id: id!, input: input!, output: output! };
});

it.each(runs)('shows what $id returns', async ({ id, input, output }) => {
  const { stdout, stderr } = await pageApp(PAGE).beddel('run', id, '--input', input, '--quiet');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(JSON.parse(output));
});

it('shows a diagnostic as the command prints it', async () => {
  const misspelt = blocksOf(PAGE, 'yaml')[0]!.text.replace('order.status', 'order.staus');
  const { stdout } = await pageApp(PAGE, { 'src/agents/status.yaml': misspelt }).beddel('check');
  expect(stdout).toContain(blocksOf(PAGE, '')[0]!.text);
});
