import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sqliteStore } from '@beddel/store-sqlite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { failure, newFile, newFolder, storeAt } from '../../test/files.ts';
import { runJob } from '../../test/processes.ts';

const onWindows = process.platform === 'win32';

/** Runs a command with a small disk of its own at `folder`, which no other process sees. */
const onSmallDisk = (folder) => [
  ...['unshare', '--map-root-user', '--mount', 'sh', '-c'],
  ...['mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@"', folder],
];

function fileWithRun() {
  const file = newFile();
  const store = sqliteStore(file);
  store.create(newRun('r'));
  store.close();
  return file;
}

describe('a store that cannot work', () => {
  it('says that the disk is full, keeps what was committed, and goes on once there is room', async ({
    skip,
  }) => {
    const file = newFile();
    const [command, ...args] = onSmallDisk(dirname(file));
    skip(spawnSync(command, [...args, 'true']).status !== 0, 'needs Linux with user namespaces');

    const result = await runJob('fillDisk', file, [command, ...args]);
    expect(result.failure).toEqual(failure(file, 'the disk is full'));
    expect(result.committed).toBeGreaterThan(10);
    expect(result).toMatchObject({ kept: result.committed, last: ['after'] });
  });

  it.skipIf(onWindows)(
    'says that a write was refused at a size limit, and keeps what was committed',
    async () => {
      const file = newFile();
      const result = await runJob('outgrowLimit', file, ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh']);
      expect(result.failure).toEqual(failure(file, 'the disk refused a read or a write'));
      expect(result.committed).toBeGreaterThan(10);
      expect(storeAt(file).entries('r', 0)).toHaveLength(result.committed);
    },
  );

  it('says that the file is locked, still reads it, and goes on once it is free', () => {
    const file = fileWithRun();
    const store = storeAt(file, { lockTimeout: '20ms' });
    const other = new DatabaseSync(file);
    other.exec('BEGIN IMMEDIATE');
    const commit = () => store.commit('r', 1, { from: 1, entries: ['one'], flush: true });
    expect(commit).toThrow(failure(file, 'another process has it locked'));
    expect(store.entries('r', 0)).toEqual(['start']);
    other.close();
    commit();
    expect(store.entries('r', 0)).toEqual(['start', 'one']);
  });

  it.for([
    ['overwritten', (bytes) => bytes.fill(0x55, bytes.length / 4)],
    ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['of another kind', () => Buffer.from('name,amount\n'.repeat(100))],
  ])('says that a file is corrupt when it is %s, and leaves it as it is', ([, damage]) => {
    const file = fileWithRun();
    const damaged = damage(readFileSync(file));
    writeFileSync(file, damaged);
    const store = sqliteStore(file);
    expect(() => store.entries('r', 0)).toThrow(failure(file, 'the file is corrupt'));
    expect(() => store.create(newRun('new'))).toThrow(failure(file, 'the file is corrupt'));
    store.close();
    expect(readFileSync(file).equals(damaged)).toBe(true);
  });

  it.skipIf(onWindows)('says that a folder is read-only, whether or not the file is there', async () => {
    const file = fileWithRun();
    chmodSync(file, 0o666);
    chmodSync(dirname(file), 0o555);
    onTestFinished(() => chmodSync(dirname(file), 0o700));
    for (const path of [file, join(dirname(file), 'new.db'), join(dirname(file), 'new', 'runs.db')]) {
      expect(await runJob('writeAsPlainUser', path)).toEqual([
        failure(path, 'cannot be written'),
        failure(`${path}.key`, 'cannot be written'),
      ]);
    }
    chmodSync(dirname(file), 0o700);
    expect(storeAt(file).entries('r', 0)).toEqual(['start']);
  });

  it('says that a folder is no file', () => {
    const folder = newFolder();
    expect(() => storeAt(folder).run('r')).toThrow(failure(folder, 'It must be a file'));
  });

  it('writes none of a change that fails halfway', () => {
    const file = fileWithRun();
    const store = storeAt(file);
    const change = { from: 1, entries: ['one'], tickets: [{ id: 't', body: null, inboxes: [] }] };
    expect(() => store.commit('r', 1, change)).toThrow(failure(file, 'tickets.body'));
    expect(store.entries('r', 0)).toEqual(['start']);
  });

  it('refuses at once what is no path or no duration', () => {
    for (const path of [undefined, '', ':memory:'])
      expect(() => sqliteStore(path)).toThrow('the path of a file');
    expect(() => sqliteStore('runs.db', { lockTimeout: 'soon' })).toThrow('lockTimeout must be a duration');
  });
});
