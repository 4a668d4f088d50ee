import assert from 'node:assert/strict';
import type { ByHand } from '../fixtures/by-hand/app.ts';
import { runsFile } from '../fixtures/by-hand/filled.ts';
import { BY_HAND } from '../fixtures/by-hand/names.ts';
import { runTables } from '../fixtures/by-hand/run-tables.ts';
import { scriptCpu } from '../fixtures/by-hand/script.ts';
import { BATCH } from '../fixtures/durable/asking-agents.ts';
import { deskOn, OWNER, pausedRuns } from '../fixtures/durable/paused.ts';
import { commandCpu } from '../fixtures/project/command.ts';
import { onBothRoutes } from '../fixtures/project/http.ts';
import { appOf } from '../fixtures/project/library.ts';
import type { Project } from '../fixtures/project/options.ts';
import type { Case, Row } from '../harness/case.ts';
import { quickCpu } from '../harness/warm.ts';

type Listed = readonly { id?: unknown }[];

async function batchOf(items: number): Promise<Project> {
  return (await pausedRuns(`show-${items}`, { agent: BATCH, items })).project;
}

async function batchByHand(calls: number): Promise<ByHand> {
  return { app: 'desk', settings: { file: await runsFile(1, calls) } };
}

async function amongWaiting(count: number): Promise<Project> {
  const { waitingRuns } = await import('../fixtures/durable/stored-runs.ts');
  return deskOn(await waitingRuns(count));
}

async function amongWaitingByHand(count: number): Promise<ByHand> {
  return { app: 'desk', settings: { file: await runsFile(count) } };
}

function checkShown(run: { status?: unknown } | undefined, records: readonly unknown[], calls: number): void {
  assert.deepEqual([run?.status, records.length], ['waiting', calls + 1]);
}

function checkNewest(page: Listed, prefix: string, count: number): void {
  assert.deepEqual([page.length, page[0]?.id], [50, `${prefix}-${count - 1}`]);
}

function checkRuns(all: Listed, inDoubt: Listed, count: number): void {
  checkNewest(all, 'run', count);
  assert.deepEqual(inDoubt, []);
}

function printsNewest(count: number): (printed: string) => void {
  return (printed) => assert.match(printed, new RegExp(`run-${count - 1}`));
}

const SHOW: Row = {
  name: 'show',
  work: 'Read a run that has made so many calls. The route gives its status and not its calls',
  sizes: [100, 1000, 10_000],
  rounds: 1,
};
const LISTS: Row = {
  name: 'lists',
  work: 'List the newest among so many stored runs',
  sizes: [1000, 10_000, 100_000],
  rounds: 1,
  units: () => 1,
};

export const cases: Case[] = [
  {
    ...SHOW,
    way: 'library',
    async ours(calls) {
      const app = await appOf(await batchOf(calls));
      return quickCpu(
        () => Promise.all([app.runs.get('run-0'), app.runs.records('run-0')]),
        ([run, records]) => checkShown(run, records, calls),
      );
    },
    peer: {
      name: BY_HAND.code,
      async measure(calls) {
        const tables = runTables(await runsFile(1, calls));
        return quickCpu(
          () => [tables.run('run-0', OWNER.identity.id), tables.calls('run-0')] as const,
          ([run, records]) => checkShown(run, records, calls),
        );
      },
    },
  },
  ...onBothRoutes({ ...SHOW, units: () => 1 }, { project: batchOf, byHand: batchByHand }, (cpu, send) =>
    cpu(
      () => send({ path: 'runs/run-0' }),
      (reply) => assert.equal(JSON.parse(reply).status, 'waiting', reply),
    ),
  ),
  {
    ...SHOW,
    way: 'command',
    ours: async (calls) =>
      commandCpu(await batchOf(calls), ['runs', 'show', 'run-0'], (printed) =>
        assert.match(printed, new RegExp(`\\b${calls - 3} more.*Go on\\?`, 's')),
      ),
    peer: {
      name: BY_HAND.script,
      measure: async (calls) =>
        scriptCpu(await batchByHand(calls), { runId: 'run-0' }, 'staff', (printed) =>
          assert.match(printed, new RegExp(`each\\[${calls - 1}\\].*"ask"`)),
        ),
    },
  },
  {
    ...LISTS,
    way: 'library',
    async ours(count) {
      const app = await appOf(await amongWaiting(count));
      return quickCpu(
        () => Promise.all([app.runs.list(), app.runs.list({ status: 'in-doubt' })]),
        ([all, inDoubt]) => checkRuns(all.runs, inDoubt.runs, count),
      );
    },
    peer: {
      name: BY_HAND.code,
      async measure(count) {
        const tables = runTables(await runsFile(count));
        return quickCpu(
          () => [tables.runs(), tables.runs('in-doubt')] as const,
          ([all, inDoubt]) => checkRuns(all, inDoubt, count),
        );
      },
    },
  },
  ...onBothRoutes(LISTS, { project: amongWaiting, byHand: amongWaitingByHand }, (cpu, send, count) =>
    cpu(
      () => Promise.all([send({ path: 'threads' }), send({ path: 'approvals', user: 'manager' })]),
      ([threads, approvals]) => {
        checkNewest(JSON.parse(threads).threads, 'chat', count);
        checkNewest(JSON.parse(approvals).approvals, 'ask', count);
      },
    ),
  ),
  {
    ...LISTS,
    way: 'command',
    ours: async (count) => commandCpu(await amongWaiting(count), ['runs', 'list'], printsNewest(count)),
    peer: {
      name: BY_HAND.script,
      measure: async (count) => scriptCpu(await amongWaitingByHand(count), {}, 'staff', printsNewest(count)),
    },
  },
];
