import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  ...base,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    ...base.test,
    include: ['{packages,apps,examples}/**/*.services.test.ts'],
    exclude: ['**/node_modules/**', '**/.next/**'],
    // The files share the servers, and some restart them.
    fileParallelism: false,
  },
});
