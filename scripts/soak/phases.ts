import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBeddel, sqliteStore } from 'beddel';
import { open, type Visit, visit } from './client.ts';
import { MAX_RUNS, PACE, STREAMS, type Treatment, WORDS } from './plan.ts';
import type { Server } from './server.ts';

export type Report = (holds: boolean, finding: string) => void;

const FAULTS: readonly Treatment[] = [
  '429 once',
  '500 once',
  '429',
  '500',
  'stall at once',
  'stall midway',
  'drop midway',
];
/** Clients start over this many milliseconds, so that their replies do not all end at once. */
export const RAMP: number = PACE * WORDS;

let visits = 0;

/** A twentieth are slow, a twentieth are cut, a fifth meet a fault, and a ninth are journaled. */
function nextVisit(): Visit {
  const id = visits++;
  const manner = id % 20 === 0 ? 'slow' : id % 20 === 10 ? 'cut' : 'prompt';
  const fault = Math.random() < 0.2 ? FAULTS[id % FAULTS.length] : undefined;
  const treatment = fault ?? (manner === 'slow' ? 'answer at length' : 'answer');
  return { id, manner, treatment, agentId: id % 9 === 0 ? 'lasting' : 'chat' };
}

/** Keeps `streams` requests open for `duration`, and lets the last ones end. */
export async function load(url: string, streams: number, duration: number, report: Report): Promise<void> {
  const [first, until] = [visits, Date.now() + duration];
  const wrong: string[] = [];
  async function client(_: unknown, index: number): Promise<void> {
    await sleep((index / streams) * Math.min(RAMP, duration));
    do {
      const planned = nextVisit();
      await visit(url, planned).catch((error: unknown) => {
        wrong.push(`\n       ${JSON.stringify(planned)}: ${error}`);
        return sleep(1000);
      });
    } while (Date.now() < until);
  }
  await Promise.all(Array.from({ length: streams }, client));
  const finding = `${visits - first} requests on ${streams} streams; ${wrong.length} hung or got a wrong answer`;
  report(wrong.length === 0, finding + wrong.slice(0, 10).join(''));
}

/** Opens requests fifty at a time, which the server's backlog of connections can take. */
async function openMany(url: string, count: number, plan: Partial<Visit>): Promise<IncomingMessage[]> {
  const responses: IncomingMessage[] = [];
  while (responses.length < count) {
    const batch = Array.from({ length: Math.min(50, count - responses.length) }, () =>
      open(url, { ...nextVisit(), ...plan }),
    );
    responses.push(...(await Promise.all(batch)));
  }
  return responses;
}

export async function overflow(url: string, report: Report): Promise<void> {
  const endless = { treatment: 'answer for ever', agentId: 'chat' } as const;
  const within = await openMany(url, MAX_RUNS, endless);
  const beyond = [
    ...(await openMany(url, 25, endless)),
    ...(await openMany(url, 25, { treatment: 'answer', agentId: 'lasting' })),
  ];
  const served = within.filter(({ statusCode }) => statusCode === 200).length;
  const refused = beyond.filter(
    ({ statusCode, headers }) => statusCode === 503 && headers['retry-after'],
  ).length;
  for (const response of [...within, ...beyond]) response.destroy();
  report(
    served === within.length && refused === beyond.length,
    `${served} of ${within.length} runs up to the limit were served; ${refused} of ${beyond.length} beyond it got 503 with Retry-After`,
  );
}

/** Stops the server while journaled runs are at every stage, and looks at what it left in the store. */
export async function deploy(server: Server, file: string, report: Report): Promise<void> {
  const url = await server.url;
  const replies: Promise<string>[] = [];
  for (let left = STREAMS / 10; left > 0; left--) {
    replies.push(text(await open(url, { ...nextVisit(), treatment: 'answer', agentId: 'lasting' })));
    await sleep((RAMP * 12) / STREAMS);
  }
  const [ended] = await Promise.all([Promise.all(replies), server.terminate()]);
  const told = ended.filter((reply) => reply.includes('RUN_INTERRUPTED')).length;

  const app = createBeddel({ store: sqliteStore(file), scheduler: {} });
  const [waiting, held, doubted] = await Promise.all(
    (['waiting', 'running', 'in-doubt'] as const).map(
      async (status) => (await app.runs.list({ status, limit: 500 })).runs.length,
    ),
  );
  await app.close();
  report(
    told > 0 && waiting === told && held === 0 && doubted === 0,
    `SIGTERM left ${waiting} runs ready to go on (${told} clients were told), ${held} held and ${doubted} in doubt`,
  );
}
