import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { type OnPostgres, postgresSubjects } from '../fixtures/durable/postgres.ts';
import { checkTally } from '../fixtures/durable/tally.ts';
import { median } from '../harness/median.ts';
import type { Workload } from '../harness/workload.ts';

async function tripsPerStep(create: OnPostgres, server: URL): Promise<number> {
  let trips = 0;
  // A round trip is whatever a client sends before the server next speaks.
  const relay = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: server.hostname, port: Number(server.port), noDelay: true });
    let asked = false;
    client.on('data', () => {
      asked = true;
    });
    upstream.on('data', () => {
      if (asked) trips++;
      asked = false;
    });
    // A connection that breaks in mid-run fails that run. The others break when the server stops.
    pipeline(client, upstream, client, () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(server);
  url.port = String((relay.address() as AddressInfo).port);

  async function tripsOf(steps: number): Promise<number> {
    const run = await create(steps, url.href);
    // The median leaves out the runs that open a connection, or that meet the recovery timer.
    const counts: number[] = [];
    while (counts.length < 9) {
      trips = 0;
      checkTally(steps)(await run());
      counts.push(trips);
    }
    return median(counts);
  }
  return ((await tripsOf(20)) - (await tripsOf(10))) / 10;
}

export const workload: Workload = {
  title: 'PostgreSQL, round trips per step',
  work: 'What ten more idempotent steps add to a run, over ten, as counted by a relay in front of the server.',
  unit: 'count',
  once: true,
  target: { most: 1 },
  ...postgresSubjects(tripsPerStep),
};
