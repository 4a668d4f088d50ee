import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Executor, Registry } from '@beddel/core-executor';
import { BindingLoader } from '@beddel/decorator-bindings';
import { onTestFinished } from 'vitest';

/** Writes files to a folder that lasts for one test. */
export function project(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bindings-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Loads `yaml` as a binding file that stands beside `files`. */
export async function load(yaml, files = {}, options = {}) {
  const folder = project({ 'shop.binding.yaml': yaml, ...files });
  const registry = new Registry();
  const modules = await new BindingLoader(options).loadBindings(join(folder, 'shop.binding.yaml'), registry);
  return { folder, registry, modules, executor: new Executor({ registry }) };
}

/** Binds `fn` as the module `m`. The first of `lines` is line 4 of the file. */
export function bind(fn, ...lines) {
  const yaml = ['bindings:', '  - module_id: m', '    target: app:fn', ...lines.map((line) => `    ${line}`)];
  return load(yaml.join('\n'), {}, { targets: { app: { fn } } });
}

export function failure(promise) {
  return promise.then(
    () => Promise.reject(new Error('nothing was thrown')),
    (error) => error,
  );
}
