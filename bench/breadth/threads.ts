import assert from 'node:assert/strict';
import { threadFile } from '../fixtures/by-hand/filled.ts';
import { messageTable } from '../fixtures/by-hand/message-table.ts';
import { BY_HAND } from '../fixtures/by-hand/names.ts';
import { handApp } from '../fixtures/by-hand/open.ts';
import { OWNER } from '../fixtures/durable/paused.ts';
import { scratchFile } from '../fixtures/durable/tally.ts';
import { onBothRoutes, type Rivals } from '../fixtures/project/http.ts';
import { appOf } from '../fixtures/project/library.ts';
import type { Project } from '../fixtures/project/options.ts';
import { writeProject } from '../fixtures/project/project.ts';
import type { Case, Row } from '../harness/case.ts';
import { quickCpu } from '../harness/warm.ts';

/** A project with one thread of so many turns, whose agent is given all of it. */
async function longThread(turns: number, stream = false): Promise<Project> {
  const { chatAgent, chatApp, talk } = await import('../fixtures/durable/thread.ts');
  const file = scratchFile();
  const app = chatApp(file, '{ last: 3 }', stream);
  await talk(app, 'chat-1', turns);
  await app.close();
  return writeProject({ config: 'chat', settings: { file } }, { 'subject.yaml': chatAgent('true', stream) });
}

// Each sends the same message again, which replaces the last turn, so the thread keeps its length.
const MESSAGES: object[] = [
  { id: 'last', role: 'user', parts: [{ type: 'text', text: 'And for espresso?' }] },
];
const CHAT = { agentId: 'subject', id: 'chat-1', trigger: 'submit-message', messages: MESSAGES };
const THREAD = { path: 'threads/chat-1' };

function sawThread(turns: number): (reply: unknown) => void {
  return (reply) => assert.match(JSON.stringify(reply), new RegExp(`messages=${2 * turns + 1};`));
}

function hasTurns(turns: number): (messages: readonly unknown[]) => void {
  return (messages) => assert.equal(messages.length, 2 * turns);
}

/** Both routes stream the model's answer. */
const ROUTES: Rivals = {
  project: (turns) => longThread(turns, true),
  byHand: (turns) => ({ app: 'thread', settings: { file: threadFile(turns) } }),
};

const SDK = 'the AI SDK';
const TURN: Row = {
  name: 'thread',
  work: 'Answer in a thread of so many turns, all given to the model',
  sizes: [10, 100, 1000],
};
const READ: Row = { ...TURN, name: 'thread-read', work: 'Read that thread', rounds: 1 };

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
    peer: {
      name: SDK,
      async measure(turns) {
        const file = threadFile(turns);
        const { answer } = await handApp({ app: 'thread', settings: { file } });
        const cost = await quickCpu(() => answer(CHAT, OWNER.identity), sawThread(turns));
        hasTurns(turns + 1)(messageTable(file).load(OWNER.identity.id, 'chat-1'));
        return cost;
      },
    },
  },
  ...onBothRoutes(TURN, { ...ROUTES, library: SDK }, async (cpu, send, turns) => {
    const body = JSON.stringify(CHAT);
    const cost = await cpu(() => send({ body }), sawThread(turns));
    hasTurns(turns + 1)(JSON.parse(await send(THREAD)).messages);
    return cost;
  }),
  {
    ...READ,
    way: 'library',
    async ours(turns) {
      const app = await appOf(await longThread(turns));
      return quickCpu(
        () => app.threads.get('chat-1', OWNER),
        ({ messages }) => hasTurns(turns)(messages),
      );
    },
    peer: {
      name: BY_HAND.code,
      measure(turns) {
        const table = messageTable(threadFile(turns));
        return quickCpu(() => table.load(OWNER.identity.id, 'chat-1'), hasTurns(turns));
      },
    },
  },
  ...onBothRoutes(READ, ROUTES, (cpu, send, turns) =>
    cpu(
      () => send(THREAD),
      (reply) => hasTurns(turns)(JSON.parse(reply).messages),
    ),
  ),
];
