import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { app, BIN, calling, ECHO } from '../test/app.ts';

const CONFIG = `import { module } from 'beddel';
import { scriptedModel } from 'beddel/testing';
export default {
  models: { fake: scriptedModel([
    { toolCalls: [{ name: 'calculator', input: { expression: '6*7' } }] },
    { text: 'It is \\x1b[2J42.' },
  ]) },
  primitives: { page: () => new Response('<p>hi</p>') },
  modules: [
    module({ id: 'db.fail', execute() { throw new Error('the pool is closed'); } }),
    module({ id: 'db.slow', execute: () => new Promise((done) => setTimeout(done, 30)) }),
    module({ id: 'db.hang', execute(_, { signal }) {
      signal.addEventListener('abort', () => console.log('rolled back'));
      console.log('waiting');
      return new Promise(() => {});
    } }),
  ],
};`;

const BATCH = `workflow:
  - id: all
    type: foreach
    config:
      items: $input
      onError: collect
      steps:
        - { id: one, type: module, config: { id: db.slow }, assert: { that: "\${{ item != 3 }}" } }
`;
const ITEMS = JSON.stringify([...Array(40).keys()]);

const shop = (agent: string) => app({ 'beddel.config.ts': CONFIG, 'src/agents/a.yaml': agent });

describe('beddel run', () => {
  it('prints the result on stdout, and steps, tool calls and streamed text on stderr', async () => {
    const { code, stdout, stderr } = await shop(`workflow:
  - { id: never, type: output-generator, if: false, config: { template: 1 } }
  - { id: ask, type: chat, config: { model: fake, prompt: hi, tools: [calculator] } }
return: { finished: $stepResult.ask.finishReason }`).beddel('run', 'a');
    expect([code, JSON.parse(stdout)]).toEqual([0, { finished: 'stop' }]);
    expect(stderr.replace(/[\d.]+m?s\n/g, 'T\n')).toBe(
      '- never skipped\n✓   tool.calculator T\nIt is [2J42.\n✓ ask T\n',
    );
  });

  it('shows a foreach as a line for each tenth in a log, and as a bar in place on a terminal', async () => {
    const { beddel, onTerminal } = shop(BATCH);
    const lines = (await beddel('run', 'a', '--input', ITEMS)).stderr.trimEnd().split('\n');
    expect(lines).toHaveLength(11);
    expect(lines[9]).toBe('  all ████████████████████ 40/40, 1 failed');

    const { stderr } = await onTerminal(['run', 'a', '--input', ITEMS], { TERM: 'xterm', NO_COLOR: '1' });
    expect(stderr).toContain('░');
    const leftOnScreen = stderr.split('\n').map((line) => line.split('\r\x1b[2K').at(-1));
    expect(leftOnScreen).toEqual([lines[9], expect.stringMatching(/^✓ all /), '']);
  });

  it('reads the same input from text, stdin, and a file with a BOM and CRLF', async () => {
    const input = { name: 'Zoë\r\n', list: [1] };
    const json = JSON.stringify(input, null, 2);
    const { beddel, start } = app({
      'src/agents/echo.yaml': ECHO,
      'in put.json': `\ufeff${json.replaceAll('\n', '\r\n')}\r\n`,
    });
    const piped = start([BIN, 'run', 'echo', '--input', '@-']);
    piped.child.stdin.end(json);
    const runs = [
      piped.ended,
      ...[json, '@in put.json'].map((given) => beddel('run', 'echo', '--input', given)),
    ];
    for (const { stdout } of await Promise.all(runs)) expect(JSON.parse(stdout)).toEqual({ got: input });
  });

  it.each(['latin1', 'utf16le'] as const)('refuses a file in %s, and says so', async (encoding) => {
    const { beddel, root } = app({ 'src/agents/echo.yaml': ECHO });
    writeFileSync(join(root, 'in.json'), '"Zoë"', encoding);
    const outcome = await beddel('run', 'echo', '--input', '@in.json');
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining('in.json is not UTF-8') });
  });

  it('prints all of a large result', async () => {
    const text = 'x'.repeat(3_000_000);
    const { beddel } = app({ 'src/agents/echo.yaml': ECHO, 'in.json': JSON.stringify(text) });
    expect(JSON.parse((await beddel('run', 'echo', '--input', '@in.json')).stdout).got.length).toBe(
      text.length,
    );
  });

  it("runs for the given identity, under the app's ACL", async () => {
    const { beddel } = app({
      'beddel.config.ts': `export default { acl: 'acl.yaml' };`,
      'acl.yaml': `default_effect: deny
rules: [{ callers: ["*"], targets: ["*"], effect: allow, conditions: { roles: [manager] } }]`,
      'src/agents/me.yaml': ECHO.replace('$input', '$identity'),
      'bot.json': '{ "id": "b", "type": "service", "roles": ["manager"], "attrs": { "shop": 1 } }',
    });
    const seen = async (...args: string[]) => JSON.parse((await beddel('run', 'me', ...args)).stdout).got;

    expect(await beddel('run', 'me')).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('ACL_DENIED'),
    });
    expect(await seen('--identity', 'u1', '--role', 'clerk', '--role', 'manager')).toEqual({
      id: 'u1',
      type: 'user',
      roles: ['clerk', 'manager'],
      attrs: {},
    });
    expect(await seen('--identity', '@bot.json')).toMatchObject({ type: 'service', attrs: { shop: 1 } });
  });

  it.each([
    [calling('db.fail'), /✗ call[\s\S]*the pool is closed[\s\S]*beddel\.config\.ts:10/],
    [calling('db.fial'), 'did you mean `db.fail`?'],
    ['workflow: [{ id: a, type: llm, config: { prompt: hi } }]', 'GOOGLE_GENERATIVE_AI_API_KEY'],
  ])('fails with exit code 1 and the cause', async (agent, message) => {
    const { code, stdout, stderr } = await shop(agent).beddel('run', 'a');
    expect(stderr).toMatch(message);
    expect([code, stdout]).toEqual([1, '']);
  });

  it("prints the body of a primitive's Response", async () => {
    const outcome = await shop('workflow: [{ id: a, type: page }]').beddel('run', 'a', '--quiet');
    expect(outcome).toEqual({ code: 0, stdout: '<p>hi</p>', stderr: '' });
  });

  it.skipIf(process.platform === 'win32').each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('cancels the run on %s', async (signal, code) => {
    const { child, seen, ended } = shop(calling('db.hang')).start([BIN, 'run', 'a']);
    await vi.waitFor(() => expect(seen.stderr).toContain('waiting'), 30_000);
    child.kill(signal);
    expect(await ended).toEqual({
      code,
      stdout: '',
      stderr: expect.stringMatching(/rolled back[\s\S]*Cancelled/),
    });
  });
});
