import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBeddel } from 'beddel';
import { describe, expect, it } from 'vitest';
import { app } from '../src/cli/test/app.ts';
import { project } from './project.ts';

const AGENT = `metadata:
  name: Заказы
  version: 1.10
input:
  type: object
  properties:
    名前: { type: string, maxLength: 20 }
workflow:
  - id: цена
    type: module
    timeout: 5000
    retry:
      attempts: 2
    config:
      id: shop.price
      input:
        count: 3
  - id: say
    type: output-generator
    if: >
      \${{ input['名前'] != '' &&
      true }}
    config:
      template:
        text: |
          مرحبا $input.名前,
          that is $stepResult.цена.total €.
`;
const BINDING = `bindings:
  - module_id: shop.price
    target: ./the shop.mjs:price
    description: Цена
    timeout: 5000
    annotations:
      readonly: true
    input_schema:
      type: object
      properties:
        count: { type: integer, maximum: 10 }
`;
const ACL = `rules:
  - callers: ["*"]
    targets: ["agent.*", shop.price]
    effect: allow
    description: Покупатели
    conditions:
      roles: [customer]
      max_call_depth: 5
`;
const FILES = {
  agent: 'my agents/заказ й.yaml',
  binding: 'my shop (é)/shop.binding.yaml',
  acl: 'access rules.yaml',
};
const CLEAN = { agent: AGENT, binding: BINDING, acl: ACL };
const ANSWER = { text: 'مرحبا 花子,\nthat is 21 €.\n' };

type Saving = (text: string) => string | Buffer;

function shop(save: Partial<Record<keyof typeof FILES, Saving>>, names = FILES) {
  const root = project({
    'my shop (é)/the shop.mjs': 'export const price = ({ count }) => ({ total: count * 7 });',
    'my agents/.DS_Store': '\0',
    'my agents/._заказ й.yaml': '\0',
    'my agents/заказ й.yaml~': 'workflow: [',
  });
  for (const kind of ['agent', 'binding', 'acl'] as const)
    writeFileSync(join(root, names[kind]), save[kind]?.(CLEAN[kind]) ?? CLEAN[kind]);
  const made = createBeddel({
    agentsPath: join(root, 'my agents'),
    bindings: join(root, 'my shop (é)'),
    acl: join(root, names.acl),
    logger: { warn() {}, error() {} },
  });
  return (role = 'customer') =>
    made.run('заказ й', { 名前: '花子' }, { identity: { id: 'a', type: 'user', roles: [role], attrs: {} } });
}

const crlf = (text: string) => text.replaceAll('\n', '\r\n');

it.each<[string, Saving]>([
  ['nothing odd', (text) => text],
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', crlf],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['a BOM, CRLF and a marker', (text) => crlf(`\ufeff---\n${text}`)],
  ['both document markers', (text) => `%YAML 1.2\n---\n${text}...\n`],
  ['a marker left at the end', (text) => `${text}---\n`],
  ['comments', (text) => `# yaml-language-server: $schema=a.json\n${text.replace(/:$/gm, ': # é: [')}# end`],
  [
    'tabs after colons and at line ends',
    (text) => text.replace(/: (?=[\w.]+$)/gm, ':\t').replace(/:$/gm, ':\t '),
  ],
  ['every line indented', (text) => text.replace(/^(?=.)/gm, '    ')],
  ['anchors', (text) => `shared: &shared { n: &n 5000 }\n${text.replace('timeout: 5000', 'timeout: *n')}`],
  ['a merge key', (text) => text.replace(/(timeout: 5000|effect: allow)/, '<<: { $1 }')],
  ['a quoted timeout', (text) => text.replace('5000', '"5000"')],
])('reads agent, binding and ACL files with %s as the clean ones', async (_how, save) => {
  const run = shop({ agent: save, binding: save, acl: save });
  expect(await run()).toEqual(ANSWER);
  await expect(run('guest')).rejects.toMatchObject({ code: 'ACL_DENIED' });
});

it('finds files whose names are decomposed, as macOS writes them, or end in .YML', async () => {
  const names = {
    ...FILES,
    agent: FILES.agent.normalize('NFD'),
    binding: FILES.binding.replace('.yaml', '.YML'),
  };
  expect(await shop({}, names)()).toEqual(ANSWER);
});

describe.each(['agent', 'binding', 'acl'] as const)('names the file and the cause, for the %s', (kind) => {
  it.each<[string, Saving, RegExp]>([
    ['indented with tabs', (text) => text.replace(/^ {2}/gm, '\t'), /tab/],
    ['indented with no-break spaces', (text) => text.replace(/^ {2}/gm, '\u00a0\u00a0'), /no-break space/],
    ['with a tab in brackets', (text) => `${text}more: [1,\t2]\n`, /a tab cannot/],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), /UTF-8/],
    ['in Latin-1', (text) => Buffer.from(`# é\n${text.replace(/[^ -~\n]/g, 'x')}`, 'latin1'), /UTF-8/],
    ['with two documents', (text) => `${text}---\n${text}`, /second YAML document/],
    ['with a key twice', (text) => text + text, /twice|duplicate/],
    ['with nothing but comments', (text) => text.replace(/^/gm, '# '), /empty/],
    ['with a merge conflict', (text) => `<<<<<<< HEAD\n${text}=======\n>>>>>>> main\n`, /merge conflict/],
    [
      'with a quoted number',
      (text) => text.replace(/(attempts|maximum|depth): (\d+)/, '$1: "$2"'),
      /quotes|must be a (whole )?number/,
    ],
  ])('%s', async (_how, save, cause) => {
    const { message } = await shop({ [kind]: save })().catch((error) => error);
    expect(message).toContain(FILES[kind].split('/').at(-1));
    expect(message).toMatch(cause);
  });
});

it('points to the same line and column, however the file was saved', async () => {
  const misspelt = (text: string) => text.replace('цена.total', 'цена.total $input.名');
  for (const save of [misspelt, (text: string) => `\ufeff${crlf(misspelt(text))}`]) {
    const { diagnostics } = await shop({ agent: save })().catch((error) => error);
    expect(diagnostics).toMatchObject([{ code: 'unknown-field', line: 27, column: 42 }]);
  }
});

describe('a file for --input', () => {
  const run = (text: string) =>
    app({
      'src/agents/a.yaml':
        'input: { properties: { n: { type: number }, 名前: {} } }\nworkflow: [{ id: a, type: output-generator, config: { template: $input } }]',
      'my data (é)/ввод 1.json': text,
    }).beddel('run', 'a', '--input', '@my data (é)/ввод 1.json');

  it('may have a BOM, CRLF, tabs and other scripts, in a folder with spaces', async () => {
    const { stdout } = await run('\ufeff{\r\n\t"n": 1,\r\n\t"名前": "花子"\r\n}\r\n\r\n');
    expect(JSON.parse(stdout)).toEqual({ n: 1, 名前: '花子' });
  });

  it.each([
    ['a comment', '{\n  // one\n  "n": 1\n}', /ввод 1.json is not JSON.*line 2/],
    ['a quoted number', '{ "n": "1" }', /\/n: must be number/],
  ])('is refused for %s', async (_what, text, cause) => {
    const { code, stderr } = await run(text);
    expect(stderr).toMatch(cause);
    expect(code).not.toBe(0);
  });
});
