import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { app, BIN, ECHO } from './test/app.ts';

describe('the command line', () => {
  it('gives help and the version without loading the config, the engine or any other package', async () => {
    const { start } = app({
      'beddel.config.ts': 'throw new Error("loaded")',
      'no-packages.js': `import { registerHooks } from 'node:module';
        registerHooks({ resolve(name, context, next) {
          if (!/^(node:|file:|\\.)/.test(name)) throw new Error('imported ' + name);
          return next(name, context);
        } });`,
    });
    const beddel = (...args: string[]) => start(['--import', './no-packages.js', BIN, ...args]).ended;

    expect(await beddel('--version')).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
    expect(await beddel('--help')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('graph <agent>'),
    });
    expect(await beddel('run', '-h')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('--identity'),
    });
    expect((await beddel('check')).stderr).toContain('imported @');
  });

  it.each([
    [[], 'name a command'],
    [['chek'], 'did you mean `check`?'],
    [['constructor'], 'no command is named `constructor`'],
    [['check', '--fromat', 'json'], 'did you mean `--format`?'],
    [['check', '--format'], '`--format` needs a value'],
    [['check', '--format', 'xml'], 'the choices are text, json, github'],
    [['check', 'a', 'b'], '`b` is one argument too many'],
    [['check', '--config', 'nope.ts'], 'there is no config file nope.ts'],
    [['runs'], 'the commands are runs list, runs show'],
    [['runs', 'shwo', 'a'], 'did you mean `runs show`?'],
    [['runs', 'show'], '`runs show` needs <run>'],
    [['runs', 'list', '--status', 'wating'], 'the choices are running, waiting'],
    [['runs', 'list', '--limit', 'ten'], '`--limit` must be a whole number from 1 to 500'],
    [['runs', 'resolve', 'a', 'pay'], 'either `--retry` or `--result`'],
    [['runs', 'resolve', 'a', 'pay', '--retry', '--result', '{}'], 'either `--retry` or `--result`'],
    [['approvals', 'approve', 'a', '--format', 'xml'], 'the choices are text, json'],
    [['run'], '`run` needs <agent>'],
    [['run', 'echo', '--input', '--quiet'], '`--input` needs a value'],
    [['run', 'echo', '--input', '1', '--input', '2'], '`--input` is given more than once'],
    [['run', 'echo', '--quiet=no'], '`--quiet` takes no value'],
    [['run', 'echo', '--input', '{a:1}'], '`--input` is not JSON'],
    [['run', 'echo', '--input', '@nope.json'], 'cannot read nope.json'],
    [['run', 'echo', '--role', 'manager'], '`--role` needs an identity'],
    [['run', 'echo', '--identity', '{"id":"u","role":"manager"}'], 'may have `type`, `roles` and `attrs`'],
  ])('refuses %j with exit code 2', async (args, message) => {
    const { beddel } = app({ 'src/agents/echo.yaml': ECHO });
    expect(await beddel(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('has colour on a terminal alone, and not under NO_COLOR', async () => {
    const { start, onTerminal } = app({ 'src/agents/bad.yaml': 'workflow: [{ id: a, type: lmm }]' });
    const TERM = 'xterm-256color';
    for (const args of [['check'], ['run', 'bad']]) {
      const outputs = await Promise.all([
        onTerminal(args, { TERM }),
        onTerminal(args, { TERM, NO_COLOR: '1' }),
        start([BIN, ...args], { TERM }).ended,
      ]);
      const texts = outputs.map(({ stdout, stderr }) => stdout + stderr);
      for (const text of texts) expect(text).toContain('unknown-step-type');
      expect(texts.map((text) => text.includes('\x1b['))).toEqual([true, false, false]);
    }
  });

  it('ends quietly when its reader has left', async () => {
    const { child, ended } = app({}).start([BIN, 'schema']);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });
});
