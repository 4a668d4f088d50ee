import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly engines: { readonly node: string };
  readonly exports: Readonly<Record<string, unknown>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

export interface Package extends Manifest {
  /** Its folder under `packages`. */
  readonly folder: string;
  /** Whether `beddel` works without it. */
  readonly optional: boolean;
  /** Its place in the folder of tarballs. The name has no version, so a newer tarball replaces an older. */
  readonly tarball: string;
}

export const CHECKOUT: string = resolve(import.meta.dirname, '../..');

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

const needed: readonly string[] = [
  'beddel',
  ...Object.keys(manifestIn(join(CHECKOUT, 'packages/beddel')).peerDependencies ?? {}),
];

export const PACKAGES: readonly Package[] = readdirSync(join(CHECKOUT, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: folder }) => {
    const manifest = manifestIn(join(CHECKOUT, 'packages', folder));
    const optional = !needed.includes(manifest.name);
    return { ...manifest, folder, optional, tarball: `${optional ? 'optional/' : ''}${folder}.tgz` };
  });
