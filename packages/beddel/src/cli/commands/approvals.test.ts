import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { offered, shop } from '../test/shop.ts';

const manager = ['--identity', 'm1', '--role', 'manager'];

describe('beddel approvals', () => {
  it('lets a manager alone approve, once, and says how the run then stands', async () => {
    const { beddel, begin, json, effects } = shop();
    const { code, stderr } = await begin('refund', { to: 'a' }, '--identity', 'u1');
    const [, , id = '', ...decider] = offered(stderr, 'approve');
    expect([code, decider]).toEqual([3, ['--identity', '<you>', '--role', 'manager']]);

    const lists = await Promise.all(
      [[], manager, ['--identity', 'u2']].map((who) => json('approvals', 'list', ...who)),
    );
    const open = { id, runId: 'r', moduleId: 'refund', input: { to: 'a' } };
    expect(lists).toMatchObject([{ approvals: [open] }, { approvals: [open] }, { approvals: [] }]);

    const own = await beddel('approvals', 'approve', id, '--identity', 'u1', '--role', 'manager');
    expect([own.code, own.stderr, effects()]).toEqual([1, expect.stringContaining('APPROVAL_FORBIDDEN'), []]);
    expect(await beddel('approvals', 'approve', id, ...manager)).toMatchObject({
      code: 0,
      stdout: 'Run r of `refund` is done.\n\nResult: {\n  "receipt": "R-a"\n}\n',
    });
    expect((await beddel('approvals', 'refuse', id, ...manager)).stderr).toContain('already been approved');
    expect(effects()).toEqual(['a']);
  });

  it('refuses with a comment, and draws the refusal as one', async () => {
    const { beddel, begin } = shop();
    const { stderr } = await begin('confirm', { text: 'Go?' });
    expect(await beddel(...offered(stderr, 'refuse'), '--comment', 'not today')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/has failed[\s\S]*It was refused: not today/),
    });
    expect((await beddel('runs', 'show', 'r')).stdout).toMatch(/✗ └─ ask .*APPROVAL_DENIED/);
  });

  it('tells the first 50 that the run still waits for, and how to see the rest', async () => {
    const { beddel, begin, json } = shop();
    const names = Array.from({ length: 60 }, (_, index) => `n${index}`);
    const asked = (text: string) => text.match(/(?<=^Approval \S+ ).*/gm);
    const { stderr } = await begin('poll', { names });
    expect(asked(stderr)).toEqual(names.slice(0, 50));
    expect(stderr).toMatch(/It waits for 10 more answers\. To see them all:\n {2}beddel runs show r\n$/);

    const { stdout } = await beddel(...offered(stderr, 'approve'));
    expect(asked(stdout)).toEqual(names.slice(1, 51));
    expect(stdout).toContain('It waits for 9 more answers.');
    expect(asked((await beddel(...offered(stdout, ''))).stdout)).toEqual(names.slice(1));

    const { records, approvals } = await json(...offered(stdout, 'approve'));
    expect([records.length, approvals.length]).toEqual([60, 58]);
  });

  it('reads no journal to say how a run stands that it hands to a worker', async () => {
    const { root, beddel, begin } = shop();
    const { stderr } = await begin('poll', { names: ['a', 'b'] });
    writeFileSync(
      join(root, 'fleet.ts'),
      `import { sqliteStore } from 'beddel';
      const store = sqliteStore('.beddel/runs.db');
      const entries = (...args) => (console.log('entries'), store.entries(...args));
      export default { store: { ...store, entries }, scheduler: { dispatch() {} } };`,
    );
    const approve = [...offered(stderr, 'approve'), '--config', 'fleet.ts'];
    expect(await beddel(...approve)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Run r of `poll` is waiting\.\n\nApproval \S+ b\n/),
      stderr: 'Approved.\n',
    });
    expect((await beddel(...approve, '--format', 'json')).stderr).toBe('Approved.\nentries\n');
  });

  it.skipIf(process.platform === 'win32')(
    "keeps a run's text from forging a line, or from running in a shell",
    async () => {
      const { beddel, begin, json } = shop();
      const id = "@it's $(echo run) `echo run`";
      await begin(
        'confirm',
        { text: 'Go?\x1b]0;x\x07\n  approve  beddel forged\u202e' },
        '--identity',
        JSON.stringify({ id }),
      );
      const { stdout } = await beddel('approvals', 'list');
      expect(stdout).toContain('Go?\\u001b]0;x\\u0007\\u000a  approve  beddel forged\\u202e\n');

      const pasted = execFileSync('sh', ['-c', `printf '%s\\n' ${offered(stdout, 'approve').join(' ')}`], {
        encoding: 'utf8',
      });
      expect((await json(...pasted.trimEnd().split('\n'))).result).toMatchObject({ approved: true, by: id });
    },
  );
});
