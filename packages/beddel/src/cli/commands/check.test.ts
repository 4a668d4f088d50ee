import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { app, BIN, calling, ECHO } from '../test/app.ts';

const MISSPELT = `workflow:
  - id: classify
    type: llm
    config: { prompt: $input.text }
  - id: answer
    type: llm
    config: { prompt: $stepResult.clasify.text }
`;
const placesIn = (json: string) => JSON.parse(json).map((d: any) => `${d.file}:${d.line} ${d.code}`);

describe('beddel check', () => {
  it('passes a sound agent with no config and no key, and passes a warning', async () => {
    const { beddel } = app({
      'src/agents/chat.yaml': 'workflow: [{ id: a, type: chat, config: { messages: $input.messages } }]',
      'other/typo.yaml': ECHO.replace('$input', '$inptu.name'),
    });
    expect(await beddel('check')).toEqual({ code: 0, stdout: 'Checked 1 agent: 0 errors.\n', stderr: '' });
    expect(await beddel('check', 'other')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^warning\[not-a-reference][\s\S]*0 errors, 1 warning\.\n$/),
    });
  });

  it('shows an error as text and as JSON, and exits with 1', async () => {
    const { beddel, root } = app({ 'src/agents/triage.yaml': MISSPELT });
    const text = await beddel('check');
    expect(text.code).toBe(1);
    expect(text.stdout).toContain(' --> src/agents/triage.yaml:7:23\n');
    expect(text.stdout).toContain('Checked 1 agent: 1 error.');

    const json = await beddel('check', `${root}/src/agents/`, '--format', 'json');
    expect(json.code).toBe(1);
    expect(JSON.parse(json.stdout)).toEqual([
      {
        file: expect.stringMatching(/src\/agents\/triage\.yaml$/),
        line: 7,
        column: 23,
        severity: 'error',
        code: 'unknown-step',
        message: 'no step is named `clasify`',
        help: 'did you mean `classify` (line 2)?',
      },
    ]);
  });

  it("writes one escaped GitHub annotation for each error, with its path from the repository's root", async () => {
    const { start, root } = app({
      'src/agents/a,100%.yaml': 'workflow: [{ id: a, type: "5%\\r\\n::error::x" }]',
    });
    const env = { GITHUB_WORKSPACE: dirname(root) };
    const { stdout } = await start([BIN, 'check', '--format', 'github'], env).ended;
    const [annotation, summary] = stdout.split(/\r|\n/);
    expect(annotation).toMatch(/^::error file=beddel-\w+\/src\/agents\/a%2C100%25\.yaml,line=1,col=\d+,/);
    expect(annotation).toContain(
      'title=unknown-step-type::no step type is named `5%25%0D%0A::error::x`%0Ahelp: ',
    );
    expect(summary).toBe('Checked 1 agent: 1 error.');
  });

  it('lists the errors of bindings, ACL and agents together, and blames no agent for a module that did not load', async () => {
    const { beddel } = app({
      'beddel.config.ts': `export default { bindings: 'shop', acl: 'acl.yaml' };`,
      'shop/shop.ts': 'export const pay = () => ({});',
      'shop/shop.binding.yaml': 'bindings:\n  - { module_id: shop.pay, target: "./shop.ts:pey" }',
      'acl.yaml': 'default_effect: deny\nrules:\n  - { callers: ["*"], target: ["*"], effect: allow }',
      'src/agents/pay.yaml': calling('shop.pay'),
      'src/agents/triage.yaml': MISSPELT,
    });
    const { code, stdout } = await beddel('check', '--format', 'json');
    expect(placesIn(stdout)).toEqual([
      'shop/shop.binding.yaml:2 callable-not-found',
      'acl.yaml:3 invalid-rule',
      'src/agents/triage.yaml:7 unknown-step',
    ]);
    expect(code).toBe(1);
  });

  it('finds a call that the ACL allows to nobody', async () => {
    const { beddel } = app({
      'beddel.config.ts': `import { module } from 'beddel';
        export default { acl: 'acl.yaml', modules: [module({ id: 'shop.pay', execute: () => ({}) })] };`,
      'acl.yaml':
        'default_effect: deny\nrules: [{ callers: ["@external"], targets: ["agent.*"], effect: allow }]',
      'src/agents/pay.yaml': calling('shop.pay'),
    });
    expect(placesIn((await beddel('check', '--format=json')).stdout)).toEqual([
      'src/agents/pay.yaml:4 acl-denied',
    ]);
  });

  it.each([
    `loadAcl('acl.yaml'); export default {};`,
    `export default { executor: () => loadAcl('acl.yaml') };`,
  ])('lists the errors of a file that the config loads itself: %s', async (config) => {
    const { beddel } = app({
      'beddel.config.ts': `import { loadAcl } from 'beddel'; ${config}`,
      'src/agents/echo.yaml': ECHO,
    });
    const { code, stdout } = await beddel('check', '--format=json');
    expect([code, placesIn(stdout)]).toEqual([1, ['acl.yaml:1 unreadable-file']]);
  });

  it.each([
    ['nope', 'there is no folder'],
    ['notes', 'has no agents'],
    ['notes/a.txt', 'is not a folder'],
  ])('does not pass %s', async (dir, message) => {
    const outcome = await app({ 'notes/a.txt': '' }).beddel('check', dir, '--format=json');
    expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
