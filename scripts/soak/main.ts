// npm run soak [-- <duration>]: holds a production build under load and faults, for five minutes by default.

import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseDuration } from '../../packages/core-executor/src/text/duration.ts';
import { deploy, load, overflow, RAMP, type Report } from './phases.ts';
import { STREAMS } from './plan.ts';
import { Provider } from './provider.ts';
import { build, Server } from './server.ts';

const SAMPLES = 12;
/** Every stream is open, and has been replaced once. */
const WARM_UP: number = 2 * RAMP;
/** Pools and caches keep a few objects. A leak keeps one for each of thousands of requests. */
const SPARE_OBJECTS = 10;

const duration: number = parseDuration(process.argv[2] ?? '5m') ?? 0;
if (duration < WARM_UP + RAMP) {
  console.error(`Usage: npm run soak -- <a duration of at least ${(WARM_UP + RAMP) / 1000}s, such as 90s>`);
  process.exit(2);
}

const report: Report = (holds, finding) => {
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${finding}`);
  if (!holds) process.exitCode = 1;
};

async function watchMemory(server: Server): Promise<void> {
  const samples: number[] = [];
  await sleep(WARM_UP);
  for (let left = SAMPLES; left > 0; left--) {
    const [{ memory }] = await Promise.all([server.vitals(), sleep((duration - WARM_UP) / SAMPLES)]);
    samples.push(memory);
  }
  // Samples swing with what is in flight. A leak lifts even the lowest of the late ones.
  const early = samples.slice(0, SAMPLES / 3);
  const growth =
    Math.min(...samples.slice(-SAMPLES / 3)) / (early.reduce((sum, each) => sum + each) / early.length);
  report(growth < 1.1, `memory under load, in MB: ${samples.map(Math.round).join(' ')}`);
}

/** Waits for runs that outlive their clients, and for idle connections to time out. */
async function quiet(provider: Provider): Promise<void> {
  for (let left = 60; left > 0 && provider.connections > 0; left--) await sleep(1000);
  await sleep(2000);
}

async function soak(store: string): Promise<void> {
  using provider = new Provider();
  using server = new Server(await provider.listen(), store);
  const url = await server.url;
  await load(url, STREAMS / 10, 0, report);
  await quiet(provider);
  const before = await server.vitals(true);

  await Promise.all([load(url, STREAMS, duration, report), watchMemory(server)]);
  // On a machine that is busy with other work, requests time out for want of a core.
  const cpu = (await server.vitals()).cpu - before.cpu;
  console.log(
    `     the server took ${Math.round(cpu)} s of CPU, at a load average of ${loadavg()[1]?.toFixed(1)}`,
  );
  await quiet(provider);
  await overflow(url, report);
  await quiet(provider);

  report(provider.connections === 0, `${provider.connections} provider connections are left`);
  const after = await server.vitals(true);
  for (const [name, count] of Object.entries(after.held ?? {})) {
    const was = before.held?.[name] ?? 0;
    report(count <= was + SPARE_OBJECTS, `${name} at rest: ${was} before, ${count} after`);
  }
  const [was, is] = [before.memory, after.memory].map(Math.round);
  report(after.memory < before.memory * 1.25, `memory at rest: ${was} MB before, ${is} MB after`);

  await deploy(server, store, report);
  report(
    server.complaints === '',
    `the server logged ${server.complaints.slice(0, 2000) || 'nothing unexpected'}`,
  );
}

console.log('Building the site…');
build();
console.log(`Soaking for ${duration / 1000} s, with about three minutes of checks around that…`);
const folder: string = mkdtempSync(join(tmpdir(), 'beddel-soak-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
setTimeout(() => {
  report(false, 'the soak did not end in time');
  process.exit();
}, duration + 600_000).unref();
await soak(join(folder, 'runs.db'));
