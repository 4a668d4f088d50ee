import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { app, ECHO } from '../test/app.ts';

const CONFIG = `import { scriptedModel } from 'beddel/testing';
export default process.env.LIVE ? { providers: { google: () => scriptedModel([{ text: 'Hello.' }]) } } : {};`;
const GREET = 'workflow:\n  - { id: hi, type: llm, config: { prompt: Greet $input.name } }\n';

it('records a run, replays it with no key, and shows and accepts a change', async () => {
  const { root, beddel, start } = app({ 'beddel.config.js': CONFIG, 'src/agents/greet.yaml': GREET });
  const [agent, file] = ['src/agents/greet.yaml', 'src/agents/ann.case.yaml'];
  const args = [
    'node_modules/beddel/bin/beddel.js',
    'run',
    'greet',
    '--input',
    '{"name":"Ann"}',
    '--record',
    file,
  ];
  expect(await start([...args, '--quiet'], { LIVE: '1' }).ended).toMatchObject({
    code: 0,
    stderr: `Recorded ${file}.\n`,
  });
  expect(await beddel('test')).toEqual({
    code: 0,
    stdout: `✓ ${file}\nReplayed 1 case: 1 passed.\n`,
    stderr: '',
  });

  writeFileSync(join(root, agent), GREET.replace('Greet', 'Welcome'));
  const changed = await beddel('test', file, 'src');
  expect(changed).toMatchObject({ code: 1, stdout: expect.stringContaining('1 case: 1 changed') });
  expect(changed.stdout).toMatch(
    /case\.yaml:6: .*has changed\n[\s\S]* - +- user: Greet Ann\n +\+ +- user: Welcome Ann\n/,
  );
  expect((await beddel('test', '--update')).code).toBe(0);
  expect(readFileSync(join(root, file), 'utf8')).toContain('Welcome Ann');

  writeFileSync(join(root, agent), GREET.replace('id: hi', 'id: hello'));
  writeFileSync(join(root, 'broken.case.yaml'), 'format: 9\n');
  const stale = await beddel('test', '--update');
  expect(stale.code).toBe(1);
  expect(stale.stdout).toContain('broken.case.yaml:1:9');
  expect(stale.stdout).toContain('`--update` cannot accept a call that has no recorded answer');
  expect(existsSync(join(root, '.beddel'))).toBe(false);
});

it('records a run that had to wait from the store, and one that failed', async () => {
  const { root, beddel } = app({
    'src/agents/ask.yaml': 'workflow: [{ id: ok, type: approval, config: { message: Sure? } }]',
    'src/agents/fail.yaml': `${ECHO}    assert: { that: "\${{ false }}", message: Never. }\n`,
  });
  const { code, stderr } = await beddel('run', 'ask', '--record', 'cases/ask.case.yaml');
  expect(code).toBe(3);
  const later = /beddel (runs show \S+ --record \S+)/.exec(stderr)![1]!.split(' ');
  const { approvals } = JSON.parse((await beddel('approvals', 'list', '--format', 'json')).stdout);
  await beddel('approvals', 'approve', approvals[0].id);
  expect((await beddel(...later)).code).toBe(0);

  expect((await beddel('run', 'fail', '--record', 'cases/fail.case.yaml')).code).toBe(1);
  expect(readFileSync(join(root, 'cases/fail.case.yaml'), 'utf8')).toContain('ASSERTION_FAILED');
  expect((await beddel('test', 'cases')).stdout).toContain('2 cases: 2 passed');
});

it('refuses to record over an agent, and to pass with no cases', async () => {
  const { root, beddel } = app({ 'src/agents/echo.yaml': ECHO });
  expect(await beddel('run', 'echo', '--record', 'src/agents/echo.yaml')).toMatchObject({
    code: 2,
    stdout: '',
  });
  expect(readFileSync(join(root, 'src/agents/echo.yaml'), 'utf8')).toBe(ECHO);
  expect(await beddel('test')).toMatchObject({ code: 2, stderr: expect.stringContaining('has no cases') });
});
