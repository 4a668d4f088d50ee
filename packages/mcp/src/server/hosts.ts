import { InvalidInputError, PublicError } from '@beddel/core-executor';

const LOOPBACK: readonly string[] = ['localhost', '127.0.0.1', '[::1]'];

export function parseHosts(entries: readonly string[]): ReadonlySet<string> {
  const listed = entries.map((entry) => {
    const hostname = /[/*@]/.test(entry) ? undefined : hostnameOf(entry);
    if (hostname) return hostname;
    throw new InvalidInputError(
      `\`${entry}\` in \`allowedHosts\` is not a host. Write one name, such as shop.example.`,
    );
  });
  return new Set([...LOOPBACK, ...listed]);
}

/** A page whose own name has been pointed at this machine passes for the same origin. Only `Host` gives it away. */
export function refuseOtherHosts({ headers, url }: Request, hosts: ReadonlySet<string>): void {
  if (hosts.has(hostnameOf(headers.get('host') ?? new URL(url).host) ?? '')) return;
  throw new PublicError('This route answers on localhost, and on the hosts that `allowedHosts` lists.', {
    code: 'ORIGIN_NOT_ALLOWED',
  });
}

function hostnameOf(host: string): string | undefined {
  return URL.parse(`http://${host}`)?.hostname;
}
