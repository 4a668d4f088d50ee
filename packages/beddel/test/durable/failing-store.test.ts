import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sqliteStore } from 'beddel';
import { describe, expect, it } from 'vitest';
import { project } from '../project.ts';
import { databaseIn, effectsIn, expectedPayroll, finishPayroll, paidIn } from './bank.ts';
import { inProcess, openBank } from './processes.ts';

const failure = (cause: string) => ({
  code: 'STORE_FAILED',
  message: expect.stringMatching(`runs.db: ${cause}`),
});

/** No payment was made that the journal does not know of, and the run ends with each made once. */
async function expectRecovery(folder: string, names: string[]) {
  const { app } = openBank(folder);
  const known = (await app.runs.records('payroll')).map(({ path }) => `payroll:${path}`);
  expect(known).toEqual(expect.arrayContaining(effectsIn(folder).map(({ key }) => key)));
  const result = await finishPayroll(app, folder, names);
  expect({ result, paid: paidIn(folder).sort() }).toEqual(expectedPayroll(names));
}

describe('a run on a store that fails', () => {
  /** Each runs a command on little room in the folder `$0`, and leaves its files there with room to spare. */
  it.for([
    [
      'the disk is full',
      ['unshare', '--map-root-user', '--mount', 'sh', '-c'],
      'mount -t tmpfs -o size=256k tmpfs "$0" && "$@" && cp -r "$0/." "$0.kept" && umount "$0" && cp -r "$0.kept/." "$0"',
    ],
    ['the disk refused', ['sh', '-c'], 'ulimit -f 500 && exec "$@"'],
  ] as const)('stops when %s, and goes on once there is room', async ([cause, shell, script], { skip }) => {
    const folder = project({});
    const disk = dirname(databaseIn(folder));
    mkdirSync(disk);
    const wrapper = [...shell, script, disk];
    skip(spawnSync(wrapper[0]!, [...wrapper.slice(1), 'true']).status !== 0, `needs ${shell[0]}`);

    const names = Array.from({ length: 100 }, (_, index) => `n${index}`);
    expect((await inProcess({ job: 'payroll', folder, names }, wrapper)).error).toEqual(failure(cause));
    expect(paidIn(folder).length).toBeGreaterThan(0);
    expect(paidIn(folder).length).toBeLessThan(names.length);
    await expectRecovery(folder, names);
  });

  it.for(['read', 'paid'])('stops when the database is locked after a call has %s', async (moment) => {
    const folder = project({});
    const changes = { store: sqliteStore(databaseIn(folder), { lockTimeout: 10 }), limits: { lease: 200 } };
    let other: DatabaseSync | undefined;
    const { app } = openBank(folder, changes, (now) => {
      if (now !== moment || other) return;
      other = new DatabaseSync(databaseIn(folder));
      other.exec('BEGIN IMMEDIATE');
    });
    const locked = failure('another process has it locked');

    await expect(finishPayroll(app, folder, ['ada'])).rejects.toMatchObject(locked);
    await expect(app.run('transfer', { to: 'new', amount: 1 })).rejects.toMatchObject(locked);
    expect(paidIn(folder)).toEqual(moment === 'paid' ? ['ada'] : []);
    other!.close();
    await expectRecovery(folder, ['ada']);
  });

  it.for([
    ['overwritten', (bytes: Buffer) => bytes.fill(0x55, bytes.length / 4)],
    ['cut short', (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)],
  ] as const)('leaves a file that is %s as it is, and goes on from a backup', async ([, damage]) => {
    const folder = project({});
    const [file, backup] = [databaseIn(folder), join(folder, 'backup.db')];
    const before = openBank(folder).app;
    await expect(before.run('payroll', { names: ['ada'] }, { runId: 'payroll' })).rejects.toThrow(
      'is waiting',
    );
    const db = new DatabaseSync(file);
    db.prepare('VACUUM INTO ?').run(backup);
    db.close();
    await before.close();
    const damaged = damage(readFileSync(file));
    writeFileSync(file, damaged);

    const { app } = openBank(folder);
    const corrupt = failure('the file is corrupt');
    await expect(finishPayroll(app, folder, ['ada'])).rejects.toMatchObject(corrupt);
    await expect(app.run('transfer', { to: 'new', amount: 1 })).rejects.toMatchObject(corrupt);
    await app.close();
    expect([paidIn(folder), readFileSync(file).equals(damaged)]).toEqual([['ada'], true]);

    copyFileSync(backup, file);
    await expectRecovery(folder, ['ada']);
  });
});
