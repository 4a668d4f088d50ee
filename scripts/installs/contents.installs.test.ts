import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { bundledPackages } from './harness/bundle.ts';
import { shell } from './harness/shell.ts';
import { CHECKOUT, manifestIn, PACKAGES } from './packages.ts';

const { tarballs, env } = inject('ground');
const run = (script: string) => shell(script, import.meta.dirname, env);

describe.each(PACKAGES)('the tarball of $name', ({ tarball }) => {
  const file = JSON.stringify(join(tarballs, tarball));
  const read = (path: string) => run(`tar -xzOf ${file} package/${path}`);
  const list = async () =>
    (await run(`tar -tzf ${file}`))
      .trim()
      .replaceAll(/^package\//gm, '')
      .split('\n');

  it('passes publint and attw', () =>
    run(`node_modules/.bin/publint run ${file} --strict
         node_modules/.bin/attw ${file} --profile esm-only --no-definitely-typed`));

  it('has its README, the licence and built code, and no tests', async () => {
    const files = await list();
    const allowed =
      /^(?:(?:dist|bin)\/[\w-]+\.(?:c?js|d\.ts)|package\.json|LICENSE|(?:README|THIRD_PARTY_NOTICES)\.md)$/;
    expect(files.filter((path) => !allowed.test(path))).toEqual([]);
    expect(files).toContain('README.md');
    expect(await read('LICENSE')).toBe(readFileSync(join(CHECKOUT, 'LICENSE'), 'utf8'));
  });

  it('has a notice for each package that it bundles', async () => {
    const notices = (await list()).includes('THIRD_PARTY_NOTICES.md')
      ? await read('THIRD_PARTY_NOTICES.md')
      : '';
    const noticed = Array.from(notices.matchAll(/^## (.+)$/gm), ([, name]) => name).sort();
    expect(noticed).toEqual(bundledPackages(await read('dist')));
  });

  it('asks for the same Node as beddel, and never has a sibling installed for it', async () => {
    const manifest = JSON.parse(await read('package.json'));
    const siblings = (field = {}) => Object.keys(field).filter((name) => /^@?beddel(?:\/|$)/.test(name));
    expect(manifest.engines).toEqual(manifestIn(join(CHECKOUT, 'packages/beddel')).engines);
    expect(siblings({ ...manifest.dependencies, ...manifest.optionalDependencies })).toEqual([]);
    for (const name of siblings(manifest.peerDependencies))
      expect(manifest.peerDependenciesMeta?.[name], name).toEqual({ optional: true });
  });
});
