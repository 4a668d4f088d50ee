import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { app, BIN } from '../test/app.ts';
import { offered, shop } from '../test/shop.ts';

const names = [...'abcdef'];
const onWindows = process.platform === 'win32';

describe('beddel runs', () => {
  it('draws a run as a tree with its tokens, and counts the items that it leaves out', async () => {
    const { begin, beddel } = shop();
    await begin('batch', { names: names.with(4, 'bad\x1b[2J\nline') });
    const tree = async (...more: string[]) =>
      (await beddel('runs', 'show', 'r', ...more)).stdout
        .split('\n\n')[1]!
        .replace(/ +[\d.]+m?s\b */g, ' T ');

    expect((await tree()).split('\n').map((line) => line.trimEnd())).toEqual([
      '  batch T 84 tokens',
      '  ├─ plan T 84 tokens',
      '✓ │  ├─ :turn1    model.fake T 42 tokens',
      '✓ │  ├─ :tool1.1  tool.calculator T',
      '✓ │  └─ :turn2    model.fake T 42 tokens',
      '  └─ each T',
      '✓    ├─ [0]/pay   pay T',
      '✓    ├─ [1]/pay   pay T',
      '✓    ├─ [2]/pay   pay T',
      '✗    ├─ [4]/pay   pay T INTERNAL_ERROR: no account bad\\u001b[2J\\u000aline',
      '     └─ 2 more',
    ]);
    expect((await tree('--all')).match(/\[\d\]/g)).toHaveLength(6);
  });

  it('lists by status and by page, and cancels', async () => {
    const { beddel, begin, json } = shop();
    await begin('nap', { for: '1d' });
    await beddel('run', 'pay', '--run-id', 'p\x1b[2J\u009b', '--input', '{"to": "a"}');

    const { stdout } = await beddel('runs', 'list', '--limit', '1');
    expect(stdout).toMatch(/^RUN +AGENT +STATUS.*\np\\u001b\[2J\\u009b +pay +done /);
    const after = /--after (.*)`/.exec(stdout)![1]!;
    expect((await json('runs', 'list', '--after', after)).runs).toMatchObject([
      { id: 'r', status: 'waiting' },
    ]);
    expect((await beddel('runs', 'cancel', 'r')).stdout).toBe('Run r of `nap` was cancelled.\n');

    const done = (await beddel('runs', 'list', '--status', 'done', '--format', 'json')).stdout;
    expect(done).not.toMatch(/[^\P{Cc}\n]/u);
    expect(JSON.parse(done).runs).toMatchObject([{ id: 'p\x1b[2J\u009b' }]);
  });

  it.each(['nap', 'either'])('says when %s wakes from its sleep', async (agent) => {
    const { beddel, begin, json } = shop();
    const wakeIn = (text: string) =>
      Date.parse(/wakes at (\S+)\. .*\n {2}beddel run \w+ --run-id r\n$/.exec(text)![1]!);
    const told = wakeIn((await begin(agent, { for: '1d' })).stderr);
    const stored = Date.parse(
      (await json('runs', 'show', 'r')).records.find(({ wakesAt }: any) => wakesAt).wakesAt,
    );
    expect(wakeIn((await beddel('runs', 'show', 'r')).stdout)).toBe(stored);
    expect(told).toBeGreaterThanOrEqual(stored);
    expect(told).toBeLessThan(stored + 60_000);
  });

  it('moves no run until it is told to recover', async () => {
    const { root, beddel, begin, effects, json } = shop();
    const napping = await begin('nap', { for: 50 });
    expect(napping).toMatchObject({ code: 3, stdout: '' });
    expect(napping.stderr).toMatch(/To continue it.*\n {2}beddel run nap --run-id r\n$/);

    const eager = `import config from './beddel.config.ts';
      export default { ...config, scheduler: { start() { throw new Error('started'); } } };`;
    writeFileSync(join(root, 'eager.ts'), eager);
    expect(await json('runs', 'show', 'r', '--config', 'eager.ts')).toMatchObject({
      status: 'waiting',
      records: [{ path: 'nap', state: 'sleeping' }],
    });
    expect(effects()).toEqual([]);
    expect((await beddel('runs', 'recover')).stdout).toBe('Took up 1 run, and deleted 0.\n');
    expect(effects()).toEqual(['woken']);
  });

  it.each([
    ['the default store', 'export default {};'],
    [
      'a store of its own',
      "import { sqliteStore } from 'beddel'; export default { store: sqliteStore('d/r.db') };",
    ],
  ])('makes no database to read from, with %s', async (_, config) => {
    const { root, beddel } = app({ 'beddel.config.ts': config });
    const before = readdirSync(root);
    expect(
      await Promise.all([beddel('runs', 'list'), beddel('approvals', 'list'), beddel('runs', 'show', 'r')]),
    ).toEqual([
      { code: 0, stdout: 'No runs.\n', stderr: '' },
      { code: 0, stdout: 'No open approvals.\n', stderr: '' },
      { code: 1, stdout: '', stderr: expect.stringContaining('RUN_NOT_FOUND') },
    ]);
    expect(readdirSync(root)).toEqual(before);
  });

  it.each([
    [['--retry'], 'R-a', ['a', 'a']],
    [['--result', '{"receipt": "by hand"}'], 'by hand', ['a']],
  ])('settles a call in doubt with %j', async (answer, receipt, expected) => {
    const { beddel, start, effects, json } = shop();
    await start([BIN, 'run', 'pay', '--run-id', 'r', '--input', '{"to": "a"}'], { DIE: '1' }).ended;
    const { code, stderr } = await beddel('run', 'pay', '--run-id', 'r');
    expect([code, offered(stderr, 'if not')]).toEqual([3, ['runs', 'resolve', 'r', 'pay', '--retry']]);
    expect(await json('runs', 'resolve', 'r', 'pay', ...answer)).toMatchObject({
      status: 'done',
      result: { receipt },
    });
    expect(effects()).toEqual(expected);
  });
});

describe('beddel run --run-id', () => {
  async function interrupted(PAY_MS: string) {
    const made = shop();
    const running = made.start([BIN, 'run', 'batch', '--run-id', 'r', '--input', JSON.stringify({ names })], {
      PAY_MS,
    });
    await vi.waitFor(() => expect(running.seen.stderr).toContain('paying'), { timeout: 30_000, interval: 5 });
    running.child.kill('SIGINT');
    return { ...made, ...running };
  }

  it.skipIf(onWindows)('stops at Ctrl-C with nothing in doubt, and resumes from there', async () => {
    const { ended, beddel, effects } = await interrupted('700');
    const { code, stderr } = await ended;
    expect(code).toBe(130);
    expect(effects().length).toBeLessThan(names.length);

    const resumed = await beddel(...offered(stderr, ''));
    expect(JSON.parse(resumed.stdout).results).toEqual(names.map((name) => ({ receipt: `R-${name}` })));
    expect(effects()).toEqual(names);
  });

  it.skipIf(onWindows)('exits at once at a second Ctrl-C', async () => {
    const { child, seen, ended } = await interrupted('600000');
    await vi.waitFor(() => expect(seen.stderr).toContain('Press Ctrl-C again'), 30_000);
    child.kill('SIGINT');
    await ended;
    expect(child.signalCode).toBe('SIGINT');
  });

  it('gives a finished result again, even without the file, and refuses other work under that id', async () => {
    const { root, begin, effects } = shop();
    const { stdout } = await begin('pay', { to: 'a' });
    rmSync(join(root, 'src/agents/pay.yaml'));
    expect(await begin('pay', { to: 'a' })).toEqual({ code: 0, stdout, stderr: '' });
    expect(await begin('pay', { to: 'b' })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('RUN_CONFLICT'),
    });
    expect(effects()).toEqual(['a']);
  });

  it('tells the cause of a failure once, and lets it steer no terminal', async () => {
    const { code, stderr } = await shop().begin('pay', { to: 'bad\x1b[2J' });
    expect([code, stderr.match(/no account .*/g)]).toEqual([1, ['no account bad[2J']]);
  });
});
