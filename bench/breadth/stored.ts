import assert from 'node:assert/strict';
import { deskOn, OWNER } from '../fixtures/durable/paused.ts';
import { scratchFile } from '../fixtures/durable/tally.ts';
import { commandCpu } from '../fixtures/project/command.ts';
import { overHttp } from '../fixtures/project/http.ts';
import { appOf } from '../fixtures/project/library.ts';
import type { Project } from '../fixtures/project/options.ts';
import { writeProject } from '../fixtures/project/project.ts';
import type { Case, Row } from '../harness/case.ts';
import { quickCpu } from '../harness/warm.ts';

/** A project with one thread of so many turns, whose agent is given all of it. */
async function longThread(turns: number): Promise<Project> {
  const { chatAgent, chatApp, talk } = await import('../fixtures/durable/thread.ts');
  const file = scratchFile();
  const app = chatApp(file, '{ last: 3 }');
  await talk(app, 'chat-1', turns);
  await app.close();
  return writeProject({ config: 'chat', settings: { file } }, { 'subject.yaml': chatAgent('true') });
}

async function amongWaiting(count: number): Promise<Project> {
  const { waitingRuns } = await import('../fixtures/durable/stored-runs.ts');
  return deskOn(await waitingRuns(count));
}

// Each sends the same message again, which replaces the last turn, so the thread keeps its length.
const MESSAGES: object[] = [
  { id: 'last', role: 'user', parts: [{ type: 'text', text: 'And for espresso?' }] },
];

function sawThread(turns: number): (reply: unknown) => void {
  return (reply) => assert.match(JSON.stringify(reply), new RegExp(`messages=${2 * turns + 1};`));
}

function checkNewest(page: readonly { id: string }[], prefix: string, count: number): void {
  assert.deepEqual([page.length, page[0]?.id], [50, `${prefix}-${count - 1}`]);
}

const TURN: Row = {
  name: 'thread',
  work: 'Answer in a thread of so many turns, all given to the model',
  sizes: [10, 100, 1000],
};
const READ: Row = { ...TURN, name: 'thread-read', work: 'Read that thread' };
const LISTS: Row = {
  name: 'lists',
  work: 'List the newest among so many stored runs',
  sizes: [1000, 10_000, 100_000],
  units: () => 1,
};

export const cases: Case[] = [
  {
    ...TURN,
    way: 'library',
    async ours(turns) {
      const app = await appOf(await longThread(turns));
      return quickCpu(
        () => app.run('subject', { messages: MESSAGES }, { ...OWNER, chatId: 'chat-1' }),
        sawThread(turns),
      );
    },
  },
  ...overHttp(TURN, async (host, turns) => {
    const send = await host.open(await longThread(turns));
    const body = JSON.stringify({
      agentId: 'subject',
      id: 'chat-1',
      trigger: 'submit-message',
      messages: MESSAGES,
    });
    return host.cpu(() => send({ body }), sawThread(turns));
  }),
  {
    ...READ,
    way: 'library',
    async ours(turns) {
      const app = await appOf(await longThread(turns));
      return quickCpu(
        () => app.threads.get('chat-1', OWNER),
        ({ messages }) => assert.equal(messages.length, 2 * turns),
      );
    },
  },
  ...overHttp(READ, async (host, turns) => {
    const send = await host.open(await longThread(turns));
    return host.cpu(
      () => send({ path: 'threads/chat-1' }),
      (reply) => assert.equal(JSON.parse(reply).messages.length, 2 * turns),
    );
  }),
  {
    ...LISTS,
    way: 'library',
    async ours(count) {
      const app = await appOf(await amongWaiting(count));
      return quickCpu(
        () => Promise.all([app.runs.list(), app.runs.list({ status: 'in-doubt' })]),
        ([all, inDoubt]) => {
          checkNewest(all.runs, 'run', count);
          assert.deepEqual(inDoubt.runs, []);
        },
      );
    },
  },
  ...overHttp(LISTS, async (host, count) => {
    const send = await host.open(await amongWaiting(count));
    return host.cpu(
      () => Promise.all([send({ path: 'threads' }), send({ path: 'approvals', user: 'manager' })]),
      ([threads, approvals]) => {
        checkNewest(JSON.parse(threads).threads, 'chat', count);
        checkNewest(JSON.parse(approvals).approvals, 'ask', count);
      },
    );
  }),
  {
    ...LISTS,
    way: 'command',
    ours: async (count) =>
      commandCpu(await amongWaiting(count), ['runs', 'list'], (printed) =>
        assert.match(printed, new RegExp(`run-${count - 1}`)),
      ),
  },
];
