import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { emptyApp } from './harness/app.ts';
import { manifestIn, PACKAGES } from './packages.ts';

describe('changesets, in a clone', async () => {
  const clone = await emptyApp('release');
  beforeAll(async () => {
    await clone.run('git clone --quiet ../beddel . && npm run setup');
  });

  /** Gives the one version that all the packages then have. */
  async function release() {
    await clone.run('npm run changeset -- version');
    const folders = PACKAGES.map(({ folder }) => join(clone.folder, 'packages', folder));
    const versions = new Set(folders.map((folder) => manifestIn(folder).version));
    expect(versions.size).toBe(1);
    expect(folders.filter((folder) => !existsSync(join(folder, 'CHANGELOG.md')))).toEqual([]);
    expect(readdirSync(join(clone.folder, '.changeset'))).toEqual(['config.json']);
    return [...versions][0]!;
  }
  const change = (name: string, bump: string) =>
    clone.write('.changeset/test.md', `---\n"${name}": ${bump}\n---\n\nA change.\n`);

  it('move every package together, whichever has changed', async () => {
    // This release also takes the changesets that the repository has waiting.
    change('@beddel/otel', 'patch');
    const first = await release();
    expect(first).not.toBe(PACKAGES[0]!.version);
    const [major, minor, patch] = first.split('.').map(Number) as [number, number, number];

    change('@beddel/otel', 'patch');
    expect(await release()).toBe(`${major}.${minor}.${patch + 1}`);

    change('@beddel/core-executor', 'minor');
    const version = await release();
    expect(version).toBe(`${major}.${minor + 1}.0`);

    const { peerDependencies = {} } = manifestIn(join(clone.folder, 'packages/beddel'));
    expect(new Set(Object.values(peerDependencies))).toEqual(new Set([`^${version}`]));
    // The lockfile still fits the new manifests.
    await clone.run('npm run setup');
  });
});
