import { relative, sep } from 'node:path';
import type { Awaitable } from '@beddel/core-executor';

/** The paths that the handler reads at run time, as its options name them. */
export interface BeddelFiles {
  /** Default: `src/agents`. */
  agentsPath?: string;
  /** A binding file, or a folder of them. */
  bindings?: string;
  acl?: string;
}

interface TracingConfig {
  outputFileTracingIncludes?: Record<string, string[]>;
}

const EVERY_ROUTE = '/*';

/**
 * Wraps a Next.js config, or a function that makes one. Next.js cannot see which files a library reads,
 * so without this a standalone or serverless build leaves them out, and says nothing.
 */
export function withBeddel<Config extends object>(
  config: Config = {} as Config,
  files: BeddelFiles = {},
): Config {
  if (typeof config === 'function') {
    const make = config as (...args: unknown[]) => Awaitable<object>;
    return (async (...args: unknown[]) => withBeddel(await make(...args), files)) as Config;
  }
  const { agentsPath = 'src/agents', bindings, acl } = files;
  const globs = [agentsPath, bindings, acl].filter((path) => path !== undefined).map(globOf);
  const includes = (config as TracingConfig).outputFileTracingIncludes;
  return {
    ...config,
    outputFileTracingIncludes: { ...includes, [EVERY_ROUTE]: [...(includes?.[EVERY_ROUTE] ?? []), ...globs] },
  };
}

/** Matches a YAML file, or all that a folder holds. */
function globOf(path: string): string {
  // A bracket, as in `app/[shop]`, is matched by a wildcard: Turbopack and webpack share no way to escape it.
  const glob = relative('.', path)
    .replaceAll(sep, '/')
    .replace(/[[\]{}]/g, '?');
  return /\.ya?ml$/i.test(path) ? `./${glob}` : `./${glob}/**/*`;
}
