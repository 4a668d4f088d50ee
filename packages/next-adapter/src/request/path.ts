import { InvalidInputError } from '@beddel/core-executor';
import { invalidRequest } from './body.ts';

/** The second argument of a Next.js route handler. */
export interface RouteContext {
  readonly params: Promise<unknown>;
}

export function parseBasePath(basePath: string | undefined): readonly string[] | undefined {
  if (basePath === undefined) return undefined;
  if (!/^\/[^?#]*$/.test(basePath)) {
    throw new InvalidInputError(`\`basePath\` must be a path such as /api/chat, and is \`${basePath}\`.`);
  }
  return segmentsOf(basePath);
}

/** The decoded segments of the path below the handler's base. Undefined if it lies elsewhere. */
export async function pathBelow(
  base: readonly string[] | undefined,
  request: Request,
  context: RouteContext | undefined,
): Promise<readonly string[] | undefined> {
  // Of Next's params only a catch-all is a list, whatever its folder calls it.
  if (base === undefined) return Object.values((await context?.params) ?? {}).find(Array.isArray) ?? [];
  const segments = segmentsOf(new URL(request.url).pathname);
  return base.every((segment, at) => segment === segments[at]) ? segments.slice(base.length) : undefined;
}

function segmentsOf(path: string): string[] {
  try {
    return path.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    throw invalidRequest('The path has a `%` that does not encode a character.');
  }
}
