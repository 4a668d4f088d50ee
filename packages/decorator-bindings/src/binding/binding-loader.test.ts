import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Executor, Registry } from '@beddel/core-executor';
import { BindingFileInvalidError, BindingLoader, module } from '@beddel/decorator-bindings';
import { describe, expect, it } from 'vitest';
import { bind, failure, load, project } from '../../test/project.ts';

const options = { targets: { app: { fn: (input) => input } } };
const fileOf = (...ids) =>
  `bindings:\n${ids.map((id) => `  - { module_id: ${id}, target: app:fn }\n`).join('')}`;

describe('a file', () => {
  it('registers nothing when its second binding is bad', async () => {
    const yaml = fileOf('a', 'b', 'c').replace('b, target: app:fn', 'b, target: app:gone');
    const file = join(project({ 'x.yaml': yaml }), 'x.yaml');
    const registry = new Registry();
    const error = await failure(new BindingLoader(options).loadBindings(file, registry));
    expect(error.diagnostics).toMatchObject([{ file, line: 3 }]);
    expect(error.message).toContain(`${file}:3:`);
    expect(registry.list()).toEqual([]);
  });

  it('leaves alone a module that was there before', async () => {
    const registry = new Registry();
    const first = module({ id: 'b', registry, execute() {} });
    const file = pathToFileURL(join(project({ 'x.yaml': fileOf('a', 'b') }), 'x.yaml'));
    const error = await failure(new BindingLoader(options).loadBindings(file, registry));
    expect(error.diagnostics).toMatchObject([{ code: 'not-registered', line: 3 }]);
    expect([registry.list(), registry.get('b')]).toEqual([['b'], first]);
  });

  it('reports all its faults in one pass', async () => {
    const yaml = `bindings:
  - module_id: agent.reserved
    target: app:gone
    timeout: soon
  - target: app:fn
    input_schema: { type: strng }
  - text`;
    const error = await failure(load(yaml, {}, options));
    expect(error.diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '2 not-registered',
      '3 callable-not-found',
      '4 wrong-type',
      '5 missing-key',
      '6 invalid-schema',
      '7 wrong-type',
    ]);
  });

  it.each([
    ['', /empty/],
    ['- a', /the file must be a mapping/],
    ['binding: []', /did you mean `bindings`/],
    ['bindings: { a: 1 }', /must be a list/],
    ['bindings:\n\t- a', /tab/],
    [`${fileOf('a')}approval: true`, /unknown key `approval`/],
    [`x-policy: &policy true\n${fileOf('a')}approval: *policy`, /unknown key `approval`/],
  ])('is refused when it reads %j', async (yaml, words) => {
    const error = await failure(load(yaml, {}, options));
    expect(error).toBeInstanceOf(BindingFileInvalidError);
    expect(error.message).toMatch(words);
  });

  it('may have a BOM, CRLF, anchors and merge keys, and keeps a version as it was typed', async () => {
    const yaml = `\ufeff---
defaults: &defaults
  target: app:fn
  version: 1.10
bindings:
  - <<: *defaults
    module_id: a
    tags: [shop, 2030]
`;
    const { modules } = await load(yaml.replaceAll('\n', '\r\n'), {}, options);
    expect(modules).toMatchObject([{ moduleId: 'a', version: '1.10', tags: ['shop', '2030'] }]);
  });

  it('keeps the keys that only describe', async () => {
    const { modules } = await bind(
      () => {},
      'description: Lists.',
      'documentation: null',
      'examples: [{ title: one }]',
      'metadata: { team: shop }',
      'display: { alias: ls }',
      'annotations: { readonly: true, cache_ttl: 0, requires_auth: true }',
      'x-note: anything',
    );
    expect(modules[0]).toMatchObject({
      description: 'Lists.',
      documentation: null,
      examples: [{ title: 'one' }],
      metadata: { team: 'shop' },
      display: { alias: 'ls' },
      annotations: { readonly: true, cache_ttl: 0, requires_auth: true },
    });
  });
});

describe('a folder', () => {
  const loadDir = (folder, registry, pattern?) =>
    new BindingLoader(options).loadBindingDir(folder, registry, pattern);

  it('loads .yaml and .yml bindings by name, or what a pattern picks', async () => {
    const folder = project({
      'b.binding.yml': fileOf('b'),
      'a.binding.yaml': fileOf('a'),
      '._a.binding.yaml': '\0',
      'other.yaml': fileOf('other'),
    });
    const registry = new Registry();
    expect((await loadDir(folder, registry)).map(({ moduleId }) => moduleId)).toEqual(['a', 'b']);
    expect(await new Executor({ registry }).call('b', { n: 1 })).toEqual({ n: 1 });
    expect(await loadDir(folder, registry, 'o*.yaml')).toMatchObject([{ moduleId: 'other' }]);
  });

  it('registers nothing when two files bind one id, and names both', async () => {
    const registry = new Registry();
    const error = await failure(
      loadDir(project({ 'a.binding.yaml': fileOf('a'), 'b.binding.yaml': fileOf('b', 'a') }), registry),
    );
    expect(error.message).toMatch(/already bound at .*a\.binding\.yaml:2\n.*b\.binding\.yaml:3/);
    expect(registry.list()).toEqual([]);
  });

  it('must exist, as must a file', async () => {
    const absent = join(project({}), 'absent');
    for (const method of ['loadBindingDir', 'loadBindings']) {
      const error = await failure(new BindingLoader()[method](absent, new Registry()));
      expect(error).toMatchObject({ code: 'BINDING_FILE_INVALID', cause: { code: 'ENOENT' } });
    }
  });
});
