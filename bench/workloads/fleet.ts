import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { missingPrograms } from '../../scripts/services/programs.ts';
import { type Services, withServices } from '../../scripts/services/with-services.ts';
import { BENCH, environment } from '../harness/process.ts';
import { scratchFolder } from '../harness/scratch.ts';
import type { Workload } from '../harness/workload.ts';

// Few and long enough that slots are what runs out, and not the cores that all these processes share.
const SLOTS = 2;
const TURNS = 5;
/** In runs for each slot. */
const WARM_UP = 5;
const MEASURED = 20;

const AGENT = `
durable: true
workflow:
  - id: turns
    type: loop
    config:
      max: ${TURNS}
      steps:
        - { id: answer, type: llm, config: { model: slow, prompt: $input.question } }
return: { text: $stepResult.turns.text }
`;

const config = ({ postgresUrl, temporalAddress }: Services): string => `
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStore } from '@beddel/store-postgres';
import { temporalScheduler } from '@beddel/temporal';
import { scriptedModel } from 'beddel/testing';

export default {
  agentsPath: import.meta.dirname + '/agents',
  store: postgresStore(${JSON.stringify(postgresUrl)}),
  scheduler: temporalScheduler({ address: ${JSON.stringify(temporalAddress)} }),
  models: { slow: scriptedModel(({ text }) => sleep(200, { text })) },
};`;

function startWorker(cwd: string): ChildProcess {
  const args = [
    '--no-deprecation',
    join(BENCH, 'node_modules/beddel/bin/beddel.js'),
    'worker',
    '--slots',
    `${SLOTS}`,
  ];
  return spawn(process.execPath, args, { cwd, env: environment(), stdio: ['ignore', 'ignore', 'pipe'] });
}

/** Microseconds between two finished runs, with three callers to each slot so that none stands empty. */
async function timePerRun(folder: string, slots: number): Promise<number> {
  const { createBeddel } = await import('beddel');
  const app = createBeddel((await import(pathToFileURL(join(folder, 'beddel.config.mjs')).href)).default);
  const first = WARM_UP * slots;
  const last = first + MEASURED * slots;
  const finished: number[] = [];
  async function call(): Promise<void> {
    while (finished.length <= last) {
      const question = crypto.randomUUID();
      assert.deepEqual(await app.run('main', { question }), { text: question });
      finished.push(performance.now());
    }
  }
  await Promise.all(Array.from({ length: 3 * slots }, call));
  await app.close();
  return (1000 * ((finished[last] as number) - (finished[first] as number))) / (last - first);
}

function measure(count: number): Promise<number> {
  return withServices(async (services) => {
    const folder = scratchFolder({ 'agents/main.yaml': AGENT, 'beddel.config.mjs': config(services) });
    const workers = Array.from({ length: count }, () => startWorker(folder));
    try {
      const said = await Promise.all(
        workers.map(({ stderr }) => once(stderr as NodeJS.ReadableStream, 'data')),
      );
      for (const line of said) assert.match(String(line), /^Ready/);
      return await timePerRun(folder, count * SLOTS);
    } finally {
      for (const worker of workers) worker.kill('SIGKILL');
    }
  });
}

export const workload: Workload = {
  title: 'Three workers against one',
  work: `Runs of ${TURNS} turns of a model that takes 200 ms, through Temporal and PostgreSQL on the same machine, with ${SLOTS} slots to a worker. The figure is the time between two finished runs.`,
  unit: 'time',
  once: true,
  target: { speed: 2.7 },
  ours: () => measure(3),
  peers: { 'one worker': () => measure(1) },
  missing: missingPrograms,
};
