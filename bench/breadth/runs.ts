import assert from 'node:assert/strict';
import type { Beddel } from 'beddel';
import { BATCH, eachAsks, ROUNDS } from '../fixtures/durable/asking-agents.ts';
import type { GraphWaking } from '../fixtures/durable/graph-wakes.ts';
import type { Pause } from '../fixtures/durable/paused.ts';
import { everyWake, type Waking } from '../fixtures/durable/wakes.ts';
import type { Case } from '../harness/case.ts';

const SIZES: number[] = [100, 1000, 10_000];
const RESUMES = 5;
const WAKES = 20;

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
  graph?: Omit<GraphWaking, 'tally'>,
): Omit<Waking, 'name' | 'work'> {
  const tally: GraphWaking['tally'] = (size, given) => ({
    added: (pause(size).answered ?? 0) + given,
    waiting: waiting(size, given),
  });
  return {
    sizes: SIZES,
    units: () => 1,
    pause,
    wakes: WAKES,
    async check(app, { length }, size) {
      assert.deepEqual(await tallyOf(app), { status: 'waiting', ...tally(size, length) });
    },
    // LangGraph.js needs over 20 s to bring a run of the largest size to its pause.
    peer: graph && { ...graph, tally, upTo: 1000 },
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
    peer: { graph: 'batch', wakes: 1, tally: (added) => ({ added, waiting: 0 }) },
  },
  {
    name: 'wake',
    work: 'Wake a loop that has waited in each of so many rounds',
    ...oneRun(
      (answered) => ({ agent: ROUNDS, items: 0, answered }),
      () => 1,
      { graph: 'rounds', wakes: WAKES },
    ),
  },
  {
    name: 'wake-items',
    work: 'Wake a `foreach` in which so many items wait',
    ...oneRun(
      (items) => ({ agent: eachAsks(4), items }),
      (items, given) => items - given,
      { graph: 'items', wakes: 5 },
    ),
    commandSizes: [...SIZES, 100_000],
  },
  {
    name: 'wake-thread',
    work: 'The same in a chat, by an agent with `memory`',
    ...oneRun(
      (items) => ({ agent: `memory: true\n${eachAsks(4)}`, items, inChat: true }),
      (items, given) => items - given,
    ),
  },
  {
    name: 'wake-sequence',
    work: 'Wake a `foreach` halfway through so many items, which ask one by one',
    ...oneRun(
      (items) => ({ agent: eachAsks(1), items, answered: items / 2 }),
      () => 1,
      { graph: 'sequence', wakes: WAKES },
    ),
  },
];

export const cases: Case[] = WAKINGS.flatMap((waking) => everyWake({ ...waking, rounds: 1 }));
