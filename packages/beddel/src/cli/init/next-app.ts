import { existsSync, readFileSync } from 'node:fs';
import { isRecord } from '@beddel/core-executor/internal';
import { UsageError } from '../exit.ts';

/** The Next.js app in the working directory. Its paths have `/` on every system. */
export interface NextApp {
  /** What the folders `app` and `pages` begin with. */
  readonly root: '' | 'src/';
  readonly typescript: boolean;
  readonly configFile: string | undefined;
  readonly dependencies: readonly string[];
}

export function findNextApp(): NextApp {
  const dependencies = readDependencies();
  const configFile = firstOf('next.config', ['js', 'mjs', 'ts', 'mts']);
  if (!configFile && !dependencies.includes('next')) {
    throw new UsageError(
      `${process.cwd()} is no Next.js app: it has no next.config, and no package.json that names \`next\``,
      "run this in the app's own folder",
    );
  }
  // Next.js ignores `src/app` and `src/pages` beside an `app` or a `pages`.
  const atTop = existsSync('app') || existsSync('pages') || !existsSync('src');
  return { root: atTop ? '' : 'src/', typescript: existsSync('tsconfig.json'), configFile, dependencies };
}

/** The file of this name, with the first of these endings that exists. */
export function firstOf(name: string, endings: readonly string[]): string | undefined {
  return endings.map((ending) => `${name}.${ending}`).find((file) => existsSync(file));
}

/** Empty for a file that is not there. */
export function textOf(file: string | undefined): string {
  return file !== undefined && existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
}

function readDependencies(): string[] {
  try {
    const manifest: unknown = JSON.parse(textOf('package.json') || '{}');
    const { dependencies, devDependencies } = isRecord(manifest) ? manifest : ({} as Record<string, unknown>);
    return [dependencies, devDependencies].flatMap((each) => Object.keys(each ?? {}));
  } catch (error) {
    throw new UsageError(`cannot read package.json: ${(error as Error).message}`);
  }
}
