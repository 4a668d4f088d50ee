import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { blocksOf } from './test/blocks.ts';
import { pageApp } from './test/page-app.ts';
import { reader } from './test/transcript.ts';

const PAGE = 'docs/durable.md';

it('shows a backup that can be restored', async () => {
  const { root, start, beddel } = pageApp(PAGE);
  expect(await start(['refund.ts']).ended).toMatchObject({ code: 0 });
  expect(await start(['backup.ts']).ended).toMatchObject({ code: 0 });
  for (const ending of ['', '-wal', '-shm']) rmSync(join(root, `.beddel/runs.db${ending}`), { force: true });
  copyFileSync(join(root, 'backup.db'), join(root, '.beddel/runs.db'));
  expect((await beddel('runs', 'list')).stdout).toMatch(/refund-A2 +refund +done/);
});

it("shows what the command prints of this page's refund", async () => {
  await reader(pageApp(PAGE))(blocksOf('docs/cli.md', 'console')[0]!.text);
});
