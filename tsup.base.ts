import type { Options } from 'tsup';

/** How every package is built. Whatever is not a dependency or a peer gets bundled. */
export const base: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node22',
  // Its `paths` find the siblings' types in their source, so a package builds alone, as a git install needs.
  tsconfig: '../../tsconfig.json',
  // tsup always sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { baseUrl: '../..', ignoreDeprecations: '6.0' } },
  clean: true,
  // `node:sqlite` exists under its prefix alone.
  removeNodeProtocol: false,
};
