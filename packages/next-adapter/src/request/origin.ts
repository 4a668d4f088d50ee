import { InvalidInputError, PublicError } from '@beddel/core-executor';

/** Puts each entry in the form that browsers send, and refuses one that could never match. */
export function parseOrigins(entries: readonly string[]): ReadonlySet<string> {
  return new Set(
    entries.map((entry) => {
      const url = URL.parse(entry);
      if (!url?.host || url.host.includes('*') || url.pathname.length > 1) {
        throw new InvalidInputError(
          `\`${entry}\` in \`allowedOrigins\` is not an origin. Write a scheme and one host, such as https://shop.example.`,
        );
      }
      return `${url.protocol}//${url.host}`;
    }),
  );
}

/** Refuses a request that a page of another origin made a browser send, with the user's cookies on it. */
export function refuseOtherOrigins(request: Request): void {
  if (!isFromOtherOrigin(request)) return;
  throw new PublicError(
    'Pages of other origins may not call this route, unless `allowedOrigins` lists them.',
    {
      code: 'ORIGIN_NOT_ALLOWED',
    },
  );
}

function isFromOtherOrigin({ headers, url }: Request): boolean {
  // The browser's own verdict holds whatever a proxy has done to the host.
  const site = headers.get('sec-fetch-site');
  if (site !== null) return site !== 'same-origin' && site !== 'none';

  // Browsers leave that header out on plain HTTP. What has no `Origin` either comes from a server.
  const origin = headers.get('origin');
  if (origin === null) return false;
  const from = URL.parse(origin);
  if (!from) return true;

  // A page cannot set either header without a preflight. The scheme is ignored, since a proxy may end TLS.
  const hosts = [headers.get('x-forwarded-host')?.split(',')[0], headers.get('host') ?? new URL(url).host];
  return !hosts.some((host) => host && URL.parse(`${from.protocol}//${host.trim()}`)?.host === from.host);
}
