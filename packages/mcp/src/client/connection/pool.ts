import type { McpStepsOptions, ServerOptions } from '../options.ts';
import type { Session } from './session.ts';

const IDLE_LIFETIME: number = 5 * 60_000;
/** A `url` with a reference in it can lead to any number of addresses. */
const MAX_KEPT = 64;

export interface Endpoint {
  /** Calls with the same key share a connection. */
  readonly key: string;
  /** For messages. It holds no secret. */
  readonly name: string;
  readonly server: ServerOptions;
}

interface Lease {
  readonly key: string;
  readonly session: Session;
  users: number;
  idleTimer?: NodeJS.Timeout;
}

/** The connections of one set of options. Each is made on first need, and holds the process only while it is in use. */
export class Pool {
  readonly #fetch: McpStepsOptions['fetch'];
  /** The least recently used comes first. */
  readonly #leases: Map<string, Lease> = new Map();
  /** Calls, and connections that are closing. */
  readonly #pending: Set<Promise<unknown>> = new Set();

  constructor(fetcher: McpStepsOptions['fetch']) {
    this.#fetch = fetcher;
  }

  /** Rejects with the signal's reason as soon as it aborts, and otherwise only with a `ModuleError`. */
  use<T>(endpoint: Endpoint, signal: AbortSignal, work: (session: Session) => Promise<T>): Promise<T> {
    return this.#track(this.#attempt(endpoint, signal, work, true));
  }

  /** Lets the running calls end, and closes every connection. A later call makes a new one. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#pending);
    for (const lease of this.#leases.values()) this.#retire(lease);
    await Promise.allSettled(this.#pending);
  }

  async #attempt<T>(
    endpoint: Endpoint,
    signal: AbortSignal,
    work: (session: Session) => Promise<T>,
    first: boolean,
  ): Promise<T> {
    // Imported here, so that an app pays for the SDK only once it calls a tool.
    const { Session } = await import('./session.ts');
    signal.throwIfAborted();
    const lease = this.#take(endpoint.key, () => new Session(endpoint.name, endpoint.server, this.#fetch));
    const { session } = lease;
    try {
      return await untilAborted(work(session), signal);
    } catch (error) {
      signal.throwIfAborted();
      const failure = session.explain(error);
      // Any other request may have had its effect, and is never sent again from here.
      if (!first || !session.link.expired(error)) throw failure;
    } finally {
      this.#giveBack(lease);
    }
    return this.#attempt(endpoint, signal, work, false);
  }

  #take(key: string, connect: () => Session): Lease {
    const known = this.#leases.get(key);
    if (known?.session.broken) this.#retire(known);
    const lease = this.#leases.get(key) ?? { key, session: connect(), users: 0 };
    this.#leases.delete(key);
    this.#leases.set(key, lease);
    const [oldest] = this.#leases.values();
    if (oldest && this.#leases.size > MAX_KEPT) this.#retire(oldest);
    clearTimeout(lease.idleTimer);
    if (lease.users++ === 0) lease.session.link.hold(true);
    return lease;
  }

  #giveBack(lease: Lease): void {
    if (--lease.users > 0) return;
    const { key, session } = lease;
    // A handshake or a list that everyone has given up on would hold the process for as long as the server likes.
    if (session.broken || session.shared > 0 || this.#leases.get(key) !== lease) {
      this.#retire(lease);
      return;
    }
    session.link.hold(false);
    lease.idleTimer = setTimeout(() => this.#retire(lease), IDLE_LIFETIME).unref();
  }

  /** No new call gets it, and it closes once it has no user. */
  #retire(lease: Lease): void {
    clearTimeout(lease.idleTimer);
    if (this.#leases.get(lease.key) === lease) this.#leases.delete(lease.key);
    if (lease.users === 0) void this.#track(lease.session.close());
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const forget = (): unknown => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }
}

function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
