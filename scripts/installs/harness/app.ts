import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, expect, inject } from 'vitest';
import { openRegistryGate } from './registry-gate.ts';
import { type Env, shell } from './shell.ts';

export interface App {
  readonly folder: string;
  run(script: string, env?: Env): Promise<string>;
  read(file: string): string;
  write(file: string, text: string): void;
  /** Copies in the files of a folder under `apps`. */
  add(name: 'executor' | 'shop'): void;
  addTarballs(): void;
}

const { root, tarballs, oldestNode, upstream, env } = inject('ground');

/** Settings for `App.run` that make `node` the lowest version that `engines` allows. */
export const ON_OLDEST_NODE: Env = { PATH: dirname(oldestNode) + delimiter + env.PATH };

/** An empty folder beside the repository. Its test file fails if it asks the registry for one of our names. */
export async function emptyApp(name: string): Promise<App> {
  const folder = join(root, name);
  mkdirSync(folder);
  const gate = await openRegistryGate(upstream);
  afterAll(() => {
    gate.close();
    expect(gate.refused, `what ${name} asked the registry for`).toEqual([]);
  });
  const gated = { ...env, npm_config_registry: gate.url, pnpm_config_registry: gate.url };
  return {
    folder,
    run: (script, more) => shell(script, folder, { ...gated, ...more }),
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    write: (file, text) => writeFileSync(join(folder, file), text),
    add: (files) => cpSync(join(import.meta.dirname, '../apps', files), folder, { recursive: true }),
    addTarballs: () => cpSync(tarballs, join(folder, 'vendor/beddel'), { recursive: true }),
  };
}

/** An app with a package.json and no dependencies. */
export async function newApp(name: string): Promise<App> {
  const app = await emptyApp(name);
  app.write('package.json', JSON.stringify({ name, private: true, type: 'module' }));
  return app;
}
