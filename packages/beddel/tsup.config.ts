import { defineConfig } from 'tsup';
import { base } from '../../tsup.base.ts';

export default defineConfig({
  ...base,
  entry: {
    index: 'src/index.ts',
    server: 'src/server.ts',
    client: 'src/client.ts',
    testing: 'src/testing.ts',
    cli: 'src/cli/main.ts',
  },
  // TypeBox ships as hundreds of files, which are slow to import. It stays a dependency for its types.
  noExternal: ['@sinclair/typebox'],
});
