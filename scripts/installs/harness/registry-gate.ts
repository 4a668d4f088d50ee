import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface RegistryGate {
  readonly url: string;
  /** The requests for our names so far. */
  readonly refused: readonly string[];
  close(): void;
}

const OUR_NAMES: RegExp = /^\/(?:beddel(?:$|[/?])|@beddel\/)/;

/** A registry that refuses `beddel` and `@beddel/*`, and sends the client on to `upstream` for the rest. */
export async function openRegistryGate(upstream: string): Promise<RegistryGate> {
  const refused: string[] = [];
  const server = createServer(({ url = '/' }, response) => {
    const path = decodeURIComponent(url);
    if (OUR_NAMES.test(path)) {
      refused.push(path);
      response.writeHead(404).end();
    } else {
      response.writeHead(307, { location: upstream.replace(/\/$/, '') + url }).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    refused,
    close: () => server.close().closeAllConnections(),
  };
}
