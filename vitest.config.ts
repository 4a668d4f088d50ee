import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages: string = fileURLToPath(new URL('./packages', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import packages by their public names and get the source, so no build stands between.
    alias: [
      { find: /^@beddel\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@beddel\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: /^beddel$/, replacement: `${packages}/beddel/src/index.ts` },
      { find: /^beddel\/([\w-]+)$/, replacement: `${packages}/beddel/src/$1.ts` },
    ],
  },
  test: {
    include: ['{packages,apps,examples,docs,scripts}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/.next/**', '**/e2e/**', '**/*.{services,installs}.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
