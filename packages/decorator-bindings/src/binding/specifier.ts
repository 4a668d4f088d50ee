import { existsSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, parse, resolve, win32 } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf, nearest } from '@beddel/core-executor/internal';
import { askIfMeant } from '../file/field.ts';

export type Resolution = { url: string } | { reason: string; help?: string; cause?: unknown };

/** Finds what an `import` in `folder` would load, as a `file:` or `node:` URL. */
export async function resolveSpecifier(specifier: string, folder: string): Promise<Resolution> {
  if (isBuiltin(specifier)) return { url: specifier.startsWith('node:') ? specifier : `node:${specifier}` };
  try {
    if (specifier.startsWith('file:')) return fileAt(fileURLToPath(specifier));
    if (/^\.\.?[\\/]/.test(specifier) || win32.isAbsolute(specifier)) {
      return fileAt(resolve(/* turbopackIgnore: true */ folder, specifier.replaceAll('\\', '/')));
    }
    if (specifier.includes(':')) return { reason: 'a target is a file, a package or a `node:` module' };
    return await packageFrom(specifier, folder);
  } catch (cause) {
    return { reason: messageOf(cause), cause };
  }
}

function fileAt(path: string): Resolution {
  if (existsSync(/* turbopackIgnore: true */ path)) return { url: pathToFileURL(path).href };
  const folder = dirname(path);
  const siblings = existsSync(/* turbopackIgnore: true */ folder)
    ? readdirSync(/* turbopackIgnore: true */ folder)
    : [];
  const scripts = siblings.filter((name) => /\.[cm]?[jt]sx?$/.test(name));
  const meant =
    scripts.find((name) => parse(name).name === parse(path).name) ?? nearest(basename(path), scripts);
  const help =
    askIfMeant(meant) ?? 'paths start at the binding file; in a bundled app, pass the module under `targets`';
  return { reason: `there is no file ${path}`, help };
}

/** `import.meta.resolve` cannot start from another file, and `require.resolve` misses ESM-only packages. */
async function packageFrom(specifier: string, folder: string): Promise<Resolution> {
  const { resolveModuleURL } = await import('exsolve');
  const from = pathToFileURL(`${resolve(/* turbopackIgnore: true */ folder)}/`);
  const url = resolveModuleURL(specifier, { from, cache: false, try: true });
  if (url !== undefined) return { url };
  const help = `install it, or pass it under \`targets\`; for a file, write \`./${specifier}\``;
  return { reason: `no package provides it from ${fileURLToPath(from)}`, help };
}
