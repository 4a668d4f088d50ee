import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { base } from '../../tsup.base.ts';

export default defineConfig({
  ...base,
  entry: ['src/index.ts', 'src/server.ts', 'src/client.ts', 'src/testing.ts'],
  // TypeBox ships as hundreds of files, which are slow to import. It stays a dependency for its types.
  noExternal: ['@sinclair/typebox'],
  onSuccess: () => copyFile('node_modules/@sinclair/typebox/license', 'dist/typebox.LICENSE.txt'),
});
