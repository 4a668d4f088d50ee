import { existsSync, globSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle } from '../harness/bundle.ts';
import type { Case } from '../harness/case.ts';
import { BENCH } from '../harness/process.ts';

interface Manifest {
  files?: string[];
  dependencies?: object;
  peerDependencies?: object;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

/** The files of these packages, and of all that an install brings with them. */
function installedBytes(...names: string[]): number {
  const folders = new Set(names.map((name) => locate(name, BENCH)));
  let bytes = 0;
  for (const folder of folders) {
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
      // Beddel's own packages are needed, and optional only so that no registry is asked for them.
      const needed = name.startsWith('@beddel/') || !manifest.peerDependenciesMeta?.[name]?.optional;
      if (needed) folders.add(locate(name, folder));
    }
    // A package of the workspace has more in its folder than it publishes.
    const published = folder.includes('node_modules')
      ? ['**']
      : (manifest.files ?? []).map((entry) => `${entry}/**`);
    for (const file of globSync(published, { cwd: folder, exclude: ['node_modules'] })) {
      const stats = statSync(join(folder, file));
      if (stats.isFile()) bytes += stats.size;
    }
  }
  return bytes;
}

function locate(name: string, from: string): string {
  const places = createRequire(join(from, 'index.js')).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find(existsSync);
  if (!folder) throw new Error(`${name} is not installed for ${from}.`);
  return realpathSync(folder);
}

function bundledBytes(route: string): number {
  return statSync(bundle(`export { POST } from './fixtures/chat/${route}';`, { minify: true })).size;
}

export const cases: Case[] = [
  {
    name: 'installed',
    way: 'library',
    work: 'The size of `beddel` with all that it installs',
    sizes: [1],
    unit: 'bytes',
    ours: () => installedBytes('beddel'),
    peer: { name: 'the AI SDK', measure: () => installedBytes('ai', '@ai-sdk/google') },
  },
  {
    name: 'bundle',
    way: 'http',
    work: "The size of the chat route's minified bundle",
    sizes: [1],
    unit: 'bytes',
    ours: () => bundledBytes('beddel-route.ts'),
    peer: { name: 'the AI SDK', measure: () => bundledBytes('hand-written-route.ts') },
  },
];
