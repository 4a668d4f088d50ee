// A web instance. It prints its port, each `request`, and `idle` when a serverless host would be free to freeze it.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createBeddelHandler, createIdentity } from 'beddel';
import config from './beddel.config.ts';

let pending = 0;
function waitUntil(work: Promise<unknown>) {
  pending++;
  void work.finally(() => --pending === 0 && console.log('idle'));
}

const handler = createBeddelHandler({
  ...config,
  waitUntil,
  basePath: '/api/beddel/chat',
  identify(request) {
    const id = request.headers.get('x-user')!;
    return createIdentity({ id, roles: id === 'manager' ? ['manager'] : [] });
  },
});

async function route(request: Request) {
  const { pathname } = new URL(request.url);
  if (pathname === '/cron') return Response.json(await handler.app.recover());
  if (pathname === '/native') {
    const { sharedObjects } = process.report.getReport() as any;
    return Response.json(sharedObjects.filter((file: string) => file.endsWith('.node')));
  }
  return handler(request);
}

const server = createServer((incoming, outgoing) => {
  console.log('request');
  const left = new AbortController();
  outgoing.on('close', () => outgoing.writableFinished || left.abort());
  const { method, headers, url } = incoming as any;
  const body = method === 'POST' ? incoming : undefined;
  const init: any = { method, headers, body, duplex: 'half', signal: left.signal };
  const answered = route(new Request(`http://${headers.host}${url}`, init)).then((response) => {
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    return pipeline(Readable.from(response.body ?? []), outgoing);
  });
  waitUntil(answered.catch(() => outgoing.destroy()));
});
server.listen(0, '127.0.0.1', () => console.log(`port ${(server.address() as any).port}`));
