import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { isRecord } from '@beddel/core-executor/internal';
import type { Jiti } from 'jiti';
import type { BeddelOptions } from '../../options.ts';
import type { Arguments } from '../arguments/command.ts';
import { UsageError } from '../exit.ts';

/** For the CommonJS packages. `import` would first scan them for exports, which on Node 22 costs more than loading them. */
const require: NodeJS.Require = createRequire(import.meta.url);

const CONFIG_FILES: readonly string[] = ['ts', 'mts', 'js', 'mjs'].map((ending) => `beddel.config.${ending}`);

export function findConfig(args: Arguments): string | undefined {
  return args.value('config') ?? CONFIG_FILES.find((name) => existsSync(name));
}

/** The app's options. Its `.env` files are read first, as `next dev` or, in production, `next start` does. */
export async function loadConfig(args: Arguments): Promise<BeddelOptions> {
  const { loadEnvConfig } = require('@next/env') as typeof import('@next/env');
  loadEnvConfig(process.cwd(), process.env.NODE_ENV !== 'production');
  const file = findConfig(args);
  if (file === undefined) return {};
  if (!existsSync(file)) throw new UsageError(`there is no config file ${file}`);

  const loader = loaderFor(resolve(file));
  const options = await defaultExportOf(file, loader);
  if (!isRecord(options)) {
    throw new UsageError(`${file} exports no options`, 'end it with `export default defineConfig({ … })`');
  }
  // One loader for both, so that a file that the config and a binding share is evaluated once.
  return { importModule: (url) => loader.import(url), ...options };
}

/** Reads TypeScript as the app's bundler does: with its tsconfig's paths, enums and extensionless imports. */
function loaderFor(configFile: string): Jiti {
  const { createJiti } = require('jiti') as typeof import('jiti');
  return createJiti(configFile, {
    tsconfigPaths: true,
    jsx: { runtime: 'automatic' },
    // Next.js supplies this marker itself, and the package of that name throws anywhere else.
    virtualModules: { 'server-only': {} },
  });
}

async function defaultExportOf(file: string, loader: Jiti): Promise<unknown> {
  try {
    const exports = await loader.import<{ default?: unknown }>(resolve(file));
    // jiti answers for a missing default export with the module itself.
    return Object.hasOwn(exports, 'default') ? await exports.default : undefined;
  } catch (cause) {
    throw new UsageError(`cannot load ${file}`, undefined, { cause });
  }
}
