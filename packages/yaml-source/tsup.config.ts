import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { base } from '../../tsup.base.ts';

export default defineConfig(({ outDir = 'dist' }) => ({
  ...base,
  // An ES module has no `require`, so this file stays CommonJS, beside the bundle.
  external: ['./libraries.cjs'],
  onSuccess: () => copyFile('src/expression/libraries.cjs', `${outDir}/libraries.cjs`),
}));
