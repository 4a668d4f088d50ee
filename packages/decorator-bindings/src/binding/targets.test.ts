import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  BindingCallableNotFoundError,
  BindingInvalidTargetError,
  BindingLoader,
  BindingModuleNotFoundError,
  BindingNotCallableError,
} from '@beddel/decorator-bindings';
import { expect, it } from 'vitest';
import { failure, load, project } from '../../test/project.ts';

const FILES = {
  'fn.ts': "export const f = (): string => 'ts';",
  'odd é/fn.mjs': "export default () => 'default';",
  'shop.mjs': `
    class Base { inherited() { return 'inherited'; } }
    export class Shop extends Base {
      #count = 0;
      field = () => 'field';
      next() { return ++this.#count; }
      static open() { return this.name; }
    }
    export class Needy { constructor(db) { db.connect(); } get() {} }
    export const api = { word: 'object', get() { return this.word; } };
    export const rate = 3;`,
  'broken.mjs': "throw new RangeError('no database');",
  'node_modules/esm-only/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
  'node_modules/esm-only/main.js': "export class Greeter { hello() { return 'esm'; } }",
  'node_modules/@old/cjs/package.json': '{ "main": "main.js" }',
  'node_modules/@old/cjs/main.js': "module.exports = Object.fromEntries([['f', () => 'cjs']]);",
};
const yamlOf = (...targets) =>
  `bindings:\n${targets.map((target, i) => `  - { module_id: m${i}, target: '${target}' }\n`).join('')}`;

it.each([
  ['./fn.ts:f', 'ts'],
  ['.\\fn.ts:f', 'ts'],
  ['./odd é/fn.mjs:default', 'default'],
  ['./shop.mjs:Shop.inherited', 'inherited'],
  ['./shop.mjs:Shop.field', 'field'],
  ['./shop.mjs:Shop.open', 'Shop'],
  ['./shop.mjs:api.get', 'object'],
  ['esm-only:Greeter.hello', 'esm'],
  ['@old/cjs:f', 'cjs'],
])('resolves %s from the binding file', async (target, result) => {
  const { executor } = await load(yamlOf(target), FILES);
  expect(await executor.call('m0', {})).toEqual({ result });
});

it('splits a URL, a full path and a Windows path at the last colon', async () => {
  const file = join(project(FILES), 'fn.ts');
  const loader = new BindingLoader({ targets: { 'C:\\x\\fn.js': { f: () => 'given' } } });
  expect((await loader.resolveTarget(`${pathToFileURL(file)}:f`))()).toBe('ts');
  expect((await loader.resolveTarget(`${file}:f`))()).toBe('ts');
  expect((await loader.resolveTarget('C:\\x\\fn.js:f'))()).toBe('given');
  expect((await loader.resolveTarget('node:path:join'))('a', 'b')).toBe(join('a', 'b'));
});

it('constructs a class once for all its bindings', async () => {
  const { executor } = await load(yamlOf('./shop.mjs:Shop.next', './shop.mjs:Shop.next'), FILES);
  expect([await executor.call('m0', {}), await executor.call('m1', {})]).toEqual([
    { result: 1 },
    { result: 2 },
  ]);
});

it('imports through `importModule`, except what `targets` supplies', async () => {
  const { executor, folder } = await load(yamlOf('./fn.ts:f', './absent.ts:f'), FILES, {
    importModule: async (url) => ({ f: () => url }),
    targets: { './absent.ts': { f: () => 'given' } },
  });
  expect(await executor.call('m0', {})).toEqual({ result: pathToFileURL(join(folder, 'fn.ts')).href });
  expect(await executor.call('m1', {})).toEqual({ result: 'given' });
});

it.each([
  ['./fn.ts', BindingInvalidTargetError, /write `.\/file.ts:name`/],
  ['C:\\x\\fn.js', BindingInvalidTargetError, /names no export/],
  ['./fn.ts:a.b.c', BindingInvalidTargetError, /names no export/],
  ['./fn.js:f', BindingModuleNotFoundError, /did you mean `fn.ts`/],
  ['fn.ts:f', BindingModuleNotFoundError, /for a file, write `.\/fn.ts`/],
  ['data:text/javascript,0:f', BindingModuleNotFoundError, /a file, a package or/],
  ['./shop.mjs:Shp.next', BindingCallableNotFoundError, /did you mean `Shop`/],
  ['./shop.mjs:Shop.nxet', BindingCallableNotFoundError, /did you mean `next`/],
  ['./shop.mjs:Shop.toString', BindingCallableNotFoundError, /no export or method/],
  ['./shop.mjs:api.constructor', BindingCallableNotFoundError, /no export or method/],
  ['./shop.mjs:rate', BindingNotCallableError, /not a function/],
  ['./shop.mjs:Shop', BindingNotCallableError, /name a method/],
  ['./shop.mjs:Needy.get', BindingNotCallableError, /constructed with no arguments/],
])('refuses %s', async (target, errorClass, words) => {
  const error = await failure(load(yamlOf(target), FILES));
  expect(error).toBeInstanceOf(errorClass);
  expect(error.name).toBe(errorClass.name);
  expect(error.message).toMatch(words);
  expect(error.diagnostics).toMatchObject([{ line: 2 }]);
});

it('keeps what a target threw while it was imported', async () => {
  const error = await failure(load(yamlOf('./broken.mjs:f'), FILES));
  expect(error).toMatchObject({ code: 'BINDING_MODULE_NOT_FOUND', cause: new RangeError('no database') });
});
