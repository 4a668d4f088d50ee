import type { Options } from 'tsup';

/** How every package is built. Whatever is not a dependency or a peer gets bundled. */
export const base: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node22',
  tsconfig: '../../tsconfig.base.json',
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  clean: true,
  // `node:sqlite` exists under its prefix alone.
  removeNodeProtocol: false,
};
