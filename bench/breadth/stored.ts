import assert from 'node:assert/strict';
import { post } from '../fixtures/chat/wire.ts';
import { ADD_ONE, scratchFile } from '../fixtures/durable/tally.ts';
import { commandCpu } from '../fixtures/project/command.ts';
import type { Case } from '../harness/case.ts';
import { median } from '../harness/median.ts';
import { scratchFolder } from '../harness/scratch.ts';
import { cpuTime, quickCpu } from '../harness/warm.ts';

const BATCH = `
workflow:
  - id: each
    type: foreach
    config:
      items: $input.items
      steps: [{ id: add, type: module, config: { id: add, input: { count: $item } } }]
  - { id: ask, type: approval, config: { message: Go on? } }
return:
  added: \${{ size(stepResult.each.results) }}
`;

const MANAGER = { id: 'u1', type: 'user', roles: ['staff', 'manager'], attrs: {} };

/** A run that has made so many calls, and waits for its owner. */
async function pausedBatch(calls: number, file: string) {
  const { RunWaitingError, sqliteStore } = await import('beddel');
  const { governedApp, STAFF } = await import('../fixtures/governed-agent.ts');
  const app = governedApp(BATCH, { add: ADD_ONE }, { store: sqliteStore(file) });
  const options = { identity: STAFF, runId: 'batch' };
  const items = Array.from({ length: calls }, (_, at) => at);
  await assert.rejects(app.run('subject', { items }, options), (error) => RunWaitingError.isInstance(error));
  return { app, options };
}

/** A run resumes only once, so this is the cheapest of a few, each with a new journal. */
async function resume(calls: number): Promise<number> {
  const costs: number[] = [];
  while (costs.length < Math.max(3, 3000 / calls)) {
    const { app, options } = await pausedBatch(calls, scratchFile());
    const [approval] = await app.approvals.list(options);
    const start = cpuTime();
    await app.approvals.decide(approval?.id ?? '', { approved: true }, options);
    const output = await app.run('subject', {}, options);
    costs.push(cpuTime() - start);
    assert.deepEqual(output, { added: calls });
    await app.close();
  }
  return Math.min(...costs);
}

const ASK = '{ id: ask, type: approval, config: { message: Go on? } }';
const ADD = '{ id: add, type: module, config: { id: add, input: { count: 1 } } }';
const ROUNDS = `workflow: [{ id: all, type: loop, config: { max: 100000, steps: [${ADD}, ${ASK}] } }]`;
const ITEMS = `workflow: [{ id: all, type: foreach, config: { items: $input.items, steps: [${ASK}, ${ADD}] } }]`;
const WAKES = 20;

/** The cost of approving one thing that a run asks, and of running it to its next wait, after so many of those. */
async function wake(agent: string, input: object, earlier: number): Promise<number> {
  const { sqliteStore } = await import('beddel');
  const { governedApp, STAFF } = await import('../fixtures/governed-agent.ts');
  const app = governedApp(agent, { add: ADD_ONE }, { store: sqliteStore(scratchFile()) });
  const options = { identity: STAFF, runId: 'waking' };
  await assert.rejects(app.run('subject', input, options), { code: 'RUN_WAITING' });
  const costs: number[] = [];
  while (costs.length < earlier + WAKES) {
    const start = cpuTime();
    const { approvals } = await app.approvals.page({ identity: STAFF, limit: 1 });
    await app.approvals.decide(approvals[0]?.id ?? '', { approved: true }, options);
    await app.runs.advance('waking');
    costs.push(cpuTime() - start);
  }
  const added = (await app.runs.records('waking')).filter(({ moduleId }) => moduleId === 'add');
  assert.ok(added.length >= costs.length);
  await app.close();
  return median(costs.slice(earlier));
}

function commandOn(file: string, args: string[], proof: RegExp): number {
  const config = `import { sqliteStore } from 'beddel';
export default { store: sqliteStore(${JSON.stringify(file)}) };`;
  return commandCpu(scratchFolder({ 'beddel.config.ts': config }), args, (printed) =>
    assert.match(printed, proof),
  );
}

/** A file with one thread of so many turns, and a handler whose agent is given all of it. */
async function longThread(turns: number) {
  const { createBeddelHandler, sqliteStore } = await import('beddel/server');
  const { chatAgent, chatApp, talk } = await import('../fixtures/durable/thread.ts');
  const { google } = await import('../fixtures/project/gemini.ts');
  const file = scratchFile();
  const app = chatApp(file, '{ last: 3 }');
  await talk(app, 'chat-1', turns);
  await app.close();
  const agentsPath = scratchFolder({ 'subject.yaml': chatAgent('true') });
  return createBeddelHandler({
    agentsPath,
    store: sqliteStore(file),
    providers: { google },
    basePath: '/api/chat',
    identify: () => MANAGER,
  });
}

async function get(route: (request: Request) => Promise<Response>, path: string): Promise<string> {
  return (await route(new Request(`http://localhost/api/chat/${path}`))).text();
}

async function amongWaiting(count: number): Promise<string> {
  return (await import('../fixtures/durable/stored-runs.ts')).waitingRuns(count);
}

async function listHandler(count: number) {
  const { createBeddelHandler, sqliteStore } = await import('beddel/server');
  const store = sqliteStore(await amongWaiting(count));
  const identify = (request: Request) => ({
    ...MANAGER,
    id: request.url.includes('approvals') ? 'm1' : 'u1',
  });
  return createBeddelHandler({ store, basePath: '/api/chat', identify });
}

// Each sends the same message again, which replaces the last turn, so the thread keeps its length.
const MESSAGES: object[] = [
  { id: 'last', role: 'user', parts: [{ type: 'text', text: 'And for espresso?' }] },
];

const RESUME = { sizes: [100, 1000, 10_000] };
const TURN = {
  name: 'thread',
  work: 'Answer in a thread of so many turns, all given to the model',
  sizes: [10, 100, 1000],
};
const LISTS = {
  name: 'lists',
  work: 'List the newest among so many stored runs',
  sizes: [1000, 10_000, 100_000],
  units: () => 1,
};

export const cases: Case[] = [
  {
    ...RESUME,
    name: 'resume',
    way: 'library',
    work: 'Resume a run that has made so many calls',
    ours: resume,
  },
  {
    ...RESUME,
    name: 'wake',
    way: 'library',
    work: 'Wake a loop that has waited in each of so many rounds',
    units: () => 1,
    ours: (rounds) => wake(ROUNDS, {}, rounds),
  },
  {
    ...RESUME,
    name: 'wake-items',
    way: 'library',
    work: 'Wake a `foreach` in which so many items wait',
    ours: (count) => wake(ITEMS, { items: Array.from({ length: count }, (_, at) => at) }, 0),
  },
  {
    ...RESUME,
    name: 'show',
    way: 'command',
    work: '`beddel runs show` of that run',
    async ours(calls) {
      const file = scratchFile();
      await (await pausedBatch(calls, file)).app.close();
      return commandOn(file, ['runs', 'show', 'batch'], /Go on\?/);
    },
  },
  {
    ...TURN,
    way: 'library',
    async ours(turns) {
      const { app } = await longThread(turns);
      return quickCpu(
        () => app.run('subject', { messages: MESSAGES }, { identity: MANAGER, chatId: 'chat-1' }),
        (reply) => assert.match(JSON.stringify(reply), new RegExp(`messages=${2 * turns + 1};`)),
      );
    },
  },
  {
    ...TURN,
    way: 'http',
    async ours(turns) {
      const route = await longThread(turns);
      const body = JSON.stringify({
        agentId: 'subject',
        id: 'chat-1',
        trigger: 'submit-message',
        messages: MESSAGES,
      });
      return quickCpu(
        () => post(route, body),
        (reply) => assert.match(reply, new RegExp(`messages=${2 * turns + 1};`)),
      );
    },
  },
  {
    ...TURN,
    name: 'thread-read',
    way: 'http',
    work: 'Read that thread',
    async ours(turns) {
      const route = await longThread(turns);
      return quickCpu(
        () => get(route, 'threads/chat-1'),
        (reply) => assert.equal(JSON.parse(reply).messages.length, 2 * turns),
      );
    },
  },
  {
    ...LISTS,
    way: 'library',
    async ours(count) {
      const { app } = await listHandler(count);
      return quickCpu(
        () => Promise.all([app.runs.list(), app.runs.list({ status: 'in-doubt' })]),
        (pages) =>
          assert.deepEqual(
            pages.map(({ runs }) => runs.length),
            [50, 0],
          ),
      );
    },
  },
  {
    ...LISTS,
    way: 'http',
    async ours(count) {
      const route = await listHandler(count);
      return quickCpu(
        () => Promise.all([get(route, 'threads'), get(route, 'approvals')]),
        (pages) => {
          const [{ threads }, { approvals }] = pages.map((page) => JSON.parse(page));
          assert.deepEqual([threads.length, approvals.length], [50, 50]);
        },
      );
    },
  },
  {
    ...LISTS,
    way: 'command',
    ours: async (count) =>
      commandOn(await amongWaiting(count), ['runs', 'list'], new RegExp(`run-${count - 1}`)),
  },
];
