import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { app } from '../packages/beddel/src/cli/test/app.ts';
import { blocksOf, filesOf } from './test/blocks.ts';

const agents = blocksOf('durable.md', 'yaml');
const files = filesOf([...agents, ...blocksOf('durable.md', 'ts')]);

it('shows only agents that pass the checker', async () => {
  expect((await app(files).beddel('check')).stdout).toBe(`Checked ${agents.length} agents: 0 errors.\n`);
});

it('shows a script that prints what its comments say, and a backup that can be restored', async () => {
  const { root, start, beddel } = app(files);
  const said = [...files['refund.ts']!.matchAll(/console\.log.*\/\/ (.*\n)/g)].map((match) => match[1]);
  expect(await start(['refund.ts']).ended).toMatchObject({ code: 0, stdout: said.join('') });

  expect(await start(['backup.ts']).ended).toMatchObject({ code: 0 });
  for (const ending of ['', '-wal', '-shm']) rmSync(join(root, `.beddel/runs.db${ending}`), { force: true });
  copyFileSync(join(root, 'backup.db'), join(root, '.beddel/runs.db'));
  expect((await beddel('runs', 'list')).stdout).toMatch(/refund-A2 +refund +done/);
});

it("shows what the command prints of this page's refund", async () => {
  const { beddel } = app(files);
  const steady = (text: string) =>
    text
      .replace(/[\da-f-]{36}/g, 'ID')
      .replace(/\d{4}-\S+Z/g, 'DATE')
      .replace(/ +[\d.]+(ms|s|m|h)\b/g, ' TIME');
  const [session = ''] = blocksOf('cli.md', 'console');
  const steps = session.split(/^\$ beddel /m).slice(1);
  expect(steps).toHaveLength(3);

  let id = '';
  for (const step of steps) {
    const [line = '', ...shown] = step.split('\n');
    const words = line.replace(/[\da-f-]{36}/, id).match(/'.*'|\S+/g)!;
    const { stdout, stderr } = await beddel(...words.map((word) => word.replaceAll("'", '')));
    expect(steady(stderr + stdout)).toBe(steady(shown.join('\n')));
    id ||= /Approval (\S+):/.exec(stderr)![1]!;
  }
});
