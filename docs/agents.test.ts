import { expect, it } from 'vitest';
import { app } from '../packages/beddel/src/cli/test/app.ts';
import { blocksOf, filesOf } from './test/blocks.ts';

const agents = [...blocksOf('agents.md', 'yaml'), ...blocksOf('cli.md', 'yaml')];
const files = filesOf([...agents, ...blocksOf('agents.md', 'ts')]);

const runs = blocksOf('agents.md', 'console').map((text) => {
  const [, id, input, output] = /^\$ beddel run (\S+) --input '(.*?)'\n(.*)$/s.exec(text)!;
  return { id: id!, input: input!, output: output! };
});

it('shows only agents that pass the checker', async () => {
  expect((await app(files).beddel('check')).stdout).toBe(`Checked ${agents.length} agents: 0 errors.\n`);
});

it.each(runs)('shows what $id returns', async ({ id, input, output }) => {
  const { stdout, stderr } = await app(files).beddel('run', id, '--input', input, '--quiet');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(JSON.parse(output));
});

it('shows a script that runs', async () => {
  expect(await app(files).start(['script.ts']).ended).toMatchObject({ code: 0, stdout: 'NO_ORDER\n' });
});

it('shows a diagnostic as the command prints it', async () => {
  const misspelt = files['src/agents/status.yaml']!.replace('order.status', 'order.staus');
  const { stdout } = await app({ ...files, 'src/agents/status.yaml': misspelt }).beddel('check');
  expect(stdout).toContain(blocksOf('agents.md', '')[0]);
});
