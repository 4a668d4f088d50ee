import { createIdentity, type Identity } from '@beddel/core-executor';

const NAME = 'beddel-visitor';
/** Browsers take this name from HTTPS and this very host alone, so no sibling subdomain can plant one. */
const SECURE_NAME: string = `__Host-${NAME}`;
const COOKIE: RegExp = /(?:^|;)\s?(__Host-)?beddel-visitor=([\da-f-]{36})(?=;|$)/g;
/** The longest that browsers keep one. */
const MAX_AGE: number = 400 * 24 * 3600;

/** A browser, known by a random secret in its cookie. */
export class Visitor {
  readonly identity: Identity;
  /** It brought no cookie, so nothing can have been stored for it. */
  readonly isNew: boolean;
  readonly #secret: string;
  readonly #request: Request;

  constructor(request: Request) {
    this.#request = request;
    const known = secretIn(request);
    this.isNew = known === undefined;
    this.#secret = known ?? crypto.randomUUID();
    // An id reaches prompts, logs and whoever decides an approval, so it must not give the secret away.
    const hash = process.getBuiltinModule('node:crypto').hash('sha256', this.#secret).slice(0, 32);
    // The prefix keeps it apart from every account's, wherever an agent passes on `$identity.id`.
    this.identity = createIdentity({ id: `anonymous:${hash}`, type: 'anonymous' });
  }

  /** Whether the caller is known by this cookie. `identify` may have added to the identity, or to its id. */
  standsBehind(identity: Identity): boolean {
    return identity.id.includes(this.identity.id);
  }

  /** The value for `Set-Cookie`. */
  get cookie(): string {
    const rest = `${this.#secret}; Path=/; Max-Age=${MAX_AGE}; HttpOnly; SameSite=Lax`;
    return isHttps(this.#request) ? `${SECURE_NAME}=${rest}; Secure` : `${NAME}=${rest}`;
  }
}

function secretIn(request: Request): string | undefined {
  const header = request.headers.get('cookie');
  if (!header?.includes(NAME)) return undefined;
  const cookies = [...header.matchAll(COOKIE)];
  return (cookies.find(([, prefix]) => prefix) ?? (isHttps(request) ? undefined : cookies[0]))?.[2];
}

/** As the browser sees it, since a proxy may end TLS. */
function isHttps({ url, headers }: Request): boolean {
  const ownPage = headers.get('sec-fetch-site') === 'same-origin' ? headers.get('origin') : null;
  return [url, headers.get('x-forwarded-proto'), ownPage].some((each) => each?.startsWith('https'));
}
