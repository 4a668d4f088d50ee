import assert from 'node:assert/strict';
import type { Beddel } from 'beddel';
import { type Pause, pausedRuns } from '../fixtures/durable/paused.ts';
import { everyWake, type Waking } from '../fixtures/durable/wakes.ts';
import { commandCpu } from '../fixtures/project/command.ts';
import { overHttp } from '../fixtures/project/http.ts';
import { appOf } from '../fixtures/project/library.ts';
import type { Project } from '../fixtures/project/options.ts';
import type { Case, Row } from '../harness/case.ts';
import { quickCpu } from '../harness/warm.ts';

const ASK = '{ id: ask, type: approval, config: { message: Go on? } }';
const ADD = '{ id: add, type: module, config: { id: add, input: { count: 1 } } }';

const BATCH = `
workflow:
  - id: each
    type: foreach
    config:
      items: $input.items
      steps: [{ id: add, type: module, config: { id: add, input: { count: $item } } }]
  - ${ASK}
return:
  added: \${{ size(stepResult.each.results) }}
`;
const ROUNDS = `workflow: [{ id: all, type: loop, config: { max: 100000, steps: [${ASK}, ${ADD}] } }]`;

function eachAsks(concurrency: number): string {
  const config = `{ items: $input.items, concurrency: ${concurrency}, steps: [${ASK}, ${ADD}] }`;
  return `workflow: [{ id: all, type: foreach, config: ${config} }]`;
}

const SIZES: number[] = [100, 1000, 10_000];
const RESUMES = 5;

async function tallyOf(app: Beddel): Promise<{ status: string; added: number; waiting: number }> {
  const records = await app.runs.records('run-0');
  return {
    status: (await app.runs.get('run-0')).status,
    added: records.filter(({ moduleId, state }) => moduleId === 'add' && state === 'ok').length,
    waiting: records.filter(({ state }) => state === 'waiting').length,
  };
}

/** Wakes of one run, each of which lets it make one call. `waiting` is how many approvals are then open. */
function oneRun(
  pause: (size: number) => Pause,
  waiting: (size: number, given: number) => number,
): Omit<Waking, 'name' | 'work'> {
  return {
    sizes: SIZES,
    units: () => 1,
    pause,
    wakes: 20,
    async check(app, { length }, size) {
      const added = (pause(size).answered ?? 0) + length;
      assert.deepEqual(await tallyOf(app), { status: 'waiting', added, waiting: waiting(size, length) });
    },
  };
}

const WAKINGS: Waking[] = [
  {
    name: 'resume',
    work: 'Resume a run that has made so many calls',
    sizes: SIZES,
    pause: (items) => ({ agent: BATCH, items, runs: RESUMES }),
    wakes: RESUMES,
    async check(app, given, added) {
      for (const { runId } of given) assert.deepEqual((await app.runs.get(runId)).result, { added });
    },
  },
  {
    name: 'wake',
    work: 'Wake a loop that has waited in each of so many rounds',
    ...oneRun(
      (answered) => ({ agent: ROUNDS, items: 0, answered }),
      () => 1,
    ),
  },
  {
    name: 'wake-items',
    work: 'Wake a `foreach` in which so many items wait',
    ...oneRun(
      (items) => ({ agent: eachAsks(4), items }),
      (items, given) => items - given,
    ),
  },
  {
    name: 'wake-sequence',
    work: 'Wake a `foreach` halfway through so many items, which ask one by one',
    ...oneRun(
      (items) => ({ agent: eachAsks(1), items, answered: items / 2 }),
      () => 1,
    ),
  },
];

const SHOW: Row = {
  name: 'show',
  work: 'Read a run that has made so many calls. The route gives its status and not its calls',
  sizes: SIZES,
};

async function batchOf(items: number): Promise<Project> {
  return (await pausedRuns(`show-${items}`, { agent: BATCH, items })).project;
}

export const cases: Case[] = [
  ...WAKINGS.flatMap(everyWake),
  {
    ...SHOW,
    way: 'library',
    async ours(calls) {
      const app = await appOf(await batchOf(calls));
      return quickCpu(
        () => Promise.all([app.runs.get('run-0'), app.runs.records('run-0')]),
        ([{ status }, records]) => assert.deepEqual([status, records.length], ['waiting', calls + 1]),
      );
    },
  },
  ...overHttp({ ...SHOW, units: () => 1 }, async (host, calls) => {
    const send = await host.open(await batchOf(calls));
    return host.cpu(
      () => send({ path: 'runs/run-0' }),
      (reply) => assert.equal(JSON.parse(reply).status, 'waiting', reply),
    );
  }),
  {
    ...SHOW,
    way: 'command',
    ours: async (calls) =>
      commandCpu(await batchOf(calls), ['runs', 'show', 'run-0'], (printed) =>
        assert.match(printed, new RegExp(`\\b${calls - 3} more.*Go on\\?`, 's')),
      ),
  },
];
