import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newFile, newFolder, storeAt } from '../../test/files.ts';
import { runJob, startJob } from '../../test/processes.ts';

describe('a file that processes share', () => {
  it('is made by several at once, and gives each prize to one of them', async () => {
    const folder = join(newFolder(), 'new', 'folder');
    const jobs = await Promise.all(
      Array.from({ length: 6 }, () => startJob('compete', join(folder, 'runs.db'))),
    );
    const results = await Promise.all(jobs.map(({ go }) => go()));

    const won = results.flatMap((result) => result.won);
    expect(won).toHaveLength(3 * 100 + 6 * 100);
    expect(new Set(won).size).toBe(won.length);
    expect(new Set(results.map(({ secret }) => secret)).size).toBe(1);
    expect(readdirSync(folder).filter((name) => name.includes('.key'))).toEqual(['runs.db.key']);
  });

  it('keeps each whole change that a killed process was told it wrote', async () => {
    const file = newFile();
    for (const lines of [1, 300, 5000]) {
      const { child, closed } = await startJob('writeForever', file);
      let told = '';
      child.stdout.on('data', (data) => {
        told += data;
        if (told.split('\n').length > lines) child.kill('SIGKILL');
      });
      child.send('go');
      expect(await closed).toEqual([null, 'SIGKILL']);

      const [, ...entries] = storeAt(file).entries('r', 0);
      expect(entries.length + 1).toBeGreaterThanOrEqual(Number(told.trim().split('\n').at(-1)));
      expect(entries.length % 2).toBe(0);
      expect(entries).toEqual(entries.map((_, index) => `${index + 1}`));
    }
  });
});

it('loads SQLite on first use, and not before', async () => {
  expect(await runJob('loaded', newFile())).toEqual({ before: false, after: true });
});
