import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { app } from '../packages/beddel/src/cli/test/app.ts';

function blocksOf(page: string, language: string) {
  const text = readFileSync(join(import.meta.dirname, page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter((block) => block[1] === language).map((block) => block[2]!);
}

/** The manual's examples are one app: each block names its file in its first line. */
const agents = [...blocksOf('agents.md', 'yaml'), ...blocksOf('cli.md', 'yaml')];
const files = Object.fromEntries(
  [...agents, ...blocksOf('agents.md', 'ts')].map((text, index) => [
    /^(?:#|\/\/) (\S+)\n/.exec(text)?.[1] ?? `src/agents/unnamed-${index}.yaml`,
    text,
  ]),
);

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
