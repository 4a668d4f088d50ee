import type { ModuleError } from '@beddel/core-executor';
import type { Threads } from '../contract/durable.ts';
import { callerError } from '../contract/errors.ts';
import type { ChatKey, StoredRun } from '../contract/store.ts';
import { chatKey, ownerOf } from '../values/owner.ts';
import { latestRun, messagesOf, readTurns, unfinishedRuns } from './history.ts';
import { isoTime, NO_PAGE, pageQuery } from './pages.ts';
import type { Runner } from './runner.ts';
import { threadKey } from './warm-thread.ts';

/** The chats that agents with `memory` keep. */
export function threadsOf(runner: Runner): Threads {
  // A page asks this of every new chat, so it is not for the log.
  const notFound = (chatId: string): ModuleError =>
    callerError('THREAD_NOT_FOUND', `There is no thread ${JSON.stringify(chatId)}.`);
  return {
    async list(query = {}) {
      const { items, next } =
        (await runner.storeIfAny?.threads({ ...pageQuery(query), owner: ownerOf(query.identity) })) ??
        NO_PAGE;
      return { threads: items.map((thread) => ({ ...thread, updatedAt: isoTime(thread.updatedAt) })), next };
    },

    async get(chatId, { identity } = {}) {
      const store = runner.storeIfAny;
      const turns = store ? await readTurns(store, chatKey(chatId, identity), true, undefined) : [];
      if (turns.length === 0) throw notFound(chatId);
      return { messages: messagesOf(turns) };
    },

    async delete(chatId, { identity } = {}) {
      const chat = chatKey(chatId, identity);
      if (!(await latestRun(runner.storeIfAny, chat))) throw notFound(chatId);
      await Promise.all((await unfinishedRuns(runner.store, chat)).map(({ id }) => runner.cancel(id)));
      await runner.store.forget(chat);
      runner.warmThreads.take(threadKey(chat));
    },
  };
}

/** The chat's latest run without its outcome, passing over those whose message was refused and taken out of the thread. */
export async function currentRun(runner: Runner, chat: ChatKey): Promise<StoredRun | undefined> {
  const latest = await latestRun(runner.storeIfAny, chat);
  if (latest?.status !== 'failed' || latest.turn === undefined) return latest;
  const end = (await runner.store.turns(chat, { last: 1 }))[0]?.position ?? -1;
  const { items } = await runner.store.runs({ ...pageQuery({}), chat, brief: true });
  return items.find(({ turn }) => turn === undefined || turn <= end);
}
