import { dirname } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { newApp, ON_OLDEST_NODE } from './harness/app.ts';
import { bundledPackages, bundleForBrowser } from './harness/bundle.ts';
import { fromManual } from './harness/manual.ts';
import { typeErrors } from './harness/type-errors.ts';

describe('core-executor alone', async () => {
  const app = await newApp('executor-app');
  beforeAll(async () => {
    app.addTarballs();
    app.add('executor');
    await app.run(fromManual('The executor alone'));
  });

  it('governs calls', async () => {
    const outcomes = JSON.parse(await app.run('node --experimental-strip-types main.ts', ON_OLDEST_NODE));
    expect(outcomes).toEqual([{ ok: true }, 'SCHEMA_VALIDATION_ERROR', 'ACL_DENIED']);
  });

  it('installs no other package', () => {
    const { packages } = JSON.parse(app.read('package-lock.json'));
    expect(Object.keys(packages)).toEqual(['', 'node_modules/@beddel/core-executor']);
  });

  it('holds no YAML, AI or Next.js code, and imports nothing', async () => {
    const { files } = await bundleForBrowser(app.folder, "export * from '@beddel/core-executor';");
    expect(new Set(files.map(dirname))).toEqual(new Set(['node_modules/@beddel/core-executor/dist']));
    expect(bundledPackages(files.map((file) => app.read(file)).join('\n'))).toEqual([
      'fastest-levenshtein',
      'typebox',
    ]);
  });

  it('compiles with no types of Node', () => {
    expect(typeErrors(app.folder, ['main.ts'], { module: 'nodenext', types: [] })).toBe('');
  });
});
