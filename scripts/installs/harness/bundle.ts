import { build } from 'esbuild';

export interface Bundle {
  readonly code: string;
  /** Every file that the bundler read, used or not. */
  readonly files: readonly string[];
}

/** Fails if the source reaches a module that a browser lacks. */
export async function bundleForBrowser(folder: string, contents: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    platform: 'browser',
    format: 'esm',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  return {
    code: outputFiles.map(({ text }) => text).join(''),
    files: Object.keys(metafile.inputs).filter((file) => file !== '<stdin>'),
  };
}

/** The packages that our build has copied into `code`. esbuild heads each copied file with its path. */
export function bundledPackages(code: string): string[] {
  const paths = code.matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
  return [...new Set(Array.from(paths, ([, name = '']) => name))].sort();
}
