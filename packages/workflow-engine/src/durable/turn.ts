import { Context, type ModuleError } from '@beddel/core-executor';
import { isRecord, toJson } from '@beddel/core-executor/internal';
import { readPath } from '@beddel/yaml-source';
import type { ThreadMessage } from '../contract/durable.ts';
import { callerError } from '../contract/errors.ts';
import type { ChatKey, NewTurn } from '../contract/store.ts';
import type { ApprovalAnswer, ApprovalTicket } from '../journal/entries.ts';
import { readStart } from '../journal/recollection.ts';
import type { Program } from '../load/library.ts';
import { newestUserText } from '../run/user-text.ts';
import { INBOX, isStorableId } from '../values/owner.ts';
import { follow } from './follow.ts';
import { historyOf, readTurns, unfinishedRuns, withHistory } from './history.ts';
import type { Occasion } from './occasion.ts';
import { allPages } from './pages.ts';
import type { Runner } from './runner.ts';
import { isDue, UNFINISHED } from './standing.ts';
import { readWarmThread, threadKey } from './warm-thread.ts';

const TITLE_LENGTH = 80;
/** How often a run may answer a refusal by asking again, before it is cancelled. */
const MAX_REFUSALS = 3;

/** What a new message makes of its chat. */
export interface TurnPlan {
  /** What the agent is given. */
  readonly input: unknown;
  /** What the journal keeps of it. */
  readonly kept: unknown;
  readonly turn: NewTurn | undefined;
  /** The unfinished runs whose messages this one replaces. */
  readonly dropped: readonly string[];
}

export function threadBusy(): ModuleError {
  return callerError(
    'THREAD_BUSY',
    'This chat is still answering its last message. Wait for that, or stop it.',
  );
}

/** An input with nothing of its `messages` but the newest, since the server's copy of the rest is the one that counts. */
export function newestOnly(input: unknown): { messages: [ThreadMessage] } {
  const messages = readPath(input, ['messages']);
  const newest: unknown = Array.isArray(messages) ? messages.at(-1) : messages;
  const { id, role, parts, content, metadata } = isRecord(newest)
    ? newest
    : { role: 'user', content: newest };
  const given = parts ?? (typeof content === 'string' ? [{ type: 'text', text: content }] : content);
  if (role !== 'user' || !Array.isArray(given) || given.length === 0) {
    throw callerError('INVALID_INPUT', "`messages` must end with the user's new message.");
  }
  const message = {
    id: isStorableId(id) ? id : crypto.randomUUID(),
    role,
    parts: given,
    ...(metadata === undefined ? {} : { metadata }),
  } as const;
  return { ...(input as object), messages: [message] };
}

export async function planTurn(
  runner: Runner,
  program: Program,
  input: unknown,
  chat: ChatKey,
  occasion: Occasion,
): Promise<TurnPlan> {
  const { store } = runner;
  const { memory } = program.agent.header.written;
  if (!memory) {
    for (const runId of await runsAnswering(runner, chat, messageIdsOf(input).at(-1)))
      await runner.cancel(runId);
    await refuseOwnApprovals(runner, chat, occasion);
    return { input, kept: input, turn: undefined, dropped: [] };
  }

  const kept = newestOnly(input);
  const [prompt] = kept.messages;
  const warm = runner.warmThreads.take(threadKey(chat));
  const atRest = (await store.runs({ chat, statuses: UNFINISHED, limit: 1 })).items.length === 0;
  if (!atRest) await requireIdle(runner, chat, occasion);
  // A message that the thread has already is being regenerated or edited.
  const [replaced] = await store.turns(chat, { promptId: prompt.id });
  if (!replaced && !atRest) await refuseOwnApprovals(runner, chat, occasion);
  const unfinished = replaced && !atRest ? await unfinishedRuns(store, chat) : [];
  const history =
    atRest && memory === true
      ? await readWarmThread(runner.warmThreads, store, { chat, before: replaced?.position, warm })
      : historyOf(await readTurns(store, chat, memory, replaced?.position));
  const position = replaced?.position ?? history.end;
  const title = (newestUserText(kept) ?? '')
    .trimStart()
    .slice(0, TITLE_LENGTH)
    .replace(/[\s\0]+/g, ' ')
    .trim()
    .toWellFormed();
  return {
    input: withHistory(kept, history, memory),
    kept,
    turn: {
      position,
      replaces: replaced !== undefined,
      promptId: prompt.id,
      prompt: toJson(prompt),
      title,
    },
    dropped: unfinished.filter(({ turn }) => turn !== undefined && turn >= position).map(({ id }) => id),
  };
}

function messageIdsOf(input: unknown): unknown[] {
  const messages = readPath(input, ['messages']);
  const fromUser = Array.isArray(messages)
    ? messages.filter((message) => readPath(message, ['role']) === 'user')
    : [];
  return fromUser.map((message) => readPath(message, ['id']));
}

/** The unfinished runs that have been given this message before. Regenerating must not leave two requests for one refund. */
async function runsAnswering(runner: Runner, chat: ChatKey, messageId: unknown): Promise<string[]> {
  const found: string[] = [];
  for (const { id } of messageId === undefined ? [] : await unfinishedRuns(runner.store, chat)) {
    const start = await readStart(runner.store, id);
    if (start && messageIdsOf(start.input).includes(messageId)) found.push(id);
  }
  return found;
}

async function requireIdle(runner: Runner, chat: ChatKey, occasion: Occasion): Promise<void> {
  const [running] = (await runner.store.runs({ chat, statuses: ['running'], limit: 1 })).items;
  if (!running) return;
  // The user has pressed Stop and typed on, faster than the run has ended.
  if (running.cancelled || runner.held(running.id)?.stretch.cancelled)
    return waitOut(runner, running.id, occasion);
  if (isDue(running)) runner.inBackground(runner.wake(running.id, occasion.unheard()));
  throw threadBusy();
}

/** Until another run ends or has to wait. How it ends is its own affair. */
async function waitOut(runner: Runner, runId: string, occasion: Occasion): Promise<void> {
  await follow(runner, runId, { occasion: occasion.unheard(), caller: Context.create() }).catch(() => {});
}

/** Writing on is the owner's way of saying no. The run that asked hears that first, and ends its own message. */
async function refuseOwnApprovals(runner: Runner, chat: ChatKey, occasion: Occasion): Promise<void> {
  const { store } = runner;
  for (let round = 1; ; round++) {
    const open = await allPages((page) => store.inbox({ ...page, inboxes: [INBOX.chat(chat)] }));
    if (open.length === 0 || round > MAX_REFUSALS + 1) return;
    for (const { id, body } of open) {
      const { requestedBy: by, owner }: ApprovalTicket = JSON.parse(body);
      const refusal: ApprovalAnswer = {
        approved: false,
        by,
        comment: 'The user sent a new message instead.',
        owner,
      };
      await store.answer(id, JSON.stringify(refusal));
    }
    for (const runId of new Set(open.map((ticket) => ticket.runId))) {
      if (round > MAX_REFUSALS) await runner.cancel(runId);
      else {
        runner.inBackground(runner.wake(runId, occasion.unheard()));
        await waitOut(runner, runId, occasion);
      }
    }
  }
}
