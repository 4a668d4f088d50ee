import type { ThreadMessage } from '../contract/durable.ts';
import type { ChatKey, RunStore, StoredRun, Turn } from '../contract/store.ts';
import { copyOf } from '../values/copy.ts';
import { type History, historyOf, latestRun, messagesOf, readTurns, sizeOf } from './history.ts';
import type { Shelf } from './shelf.ts';

/** How many of a warm thread's newest turns are read each time. It allows for those that other instances add. */
const TAIL = 8;
/** A thread of fewer turns costs no more to read whole. */
const LONG_THREAD = 3 * TAIL;

interface ParsedTurn {
  readonly turn: Turn;
  readonly messages: readonly ThreadMessage[];
}

type Witness = Pick<StoredRun, 'id' | 'createdAt'>;

/** What a process remembers of a long thread. */
export interface WarmThread {
  /** Its first turns, whose runs had all ended when they were read. */
  readonly settled: readonly ParsedTurn[];
  /** The last turn of the last read. */
  readonly newest: Turn;
  /** A run that the chat had before the settled turns were read. It goes if the chat is deleted. */
  readonly witness: Witness | undefined;
  readonly size: number;
}

export interface ThreadQuery {
  readonly chat: ChatKey;
  readonly before: number | undefined;
  /** Taken from the shelf before the chat was seen to have no unfinished run. */
  readonly warm: WarmThread | undefined;
}

export function threadKey({ owner, chatId }: ChatKey): string {
  return `${owner}\0${chatId}`;
}

/**
 * The whole history of a chat at rest, of which only the end is read if this process has the rest.
 *
 * A turn whose run has ended changes only by being dropped, together with all that follow it. So if the store
 * still has one settled turn, it has all those before it too, whatever other instances have done. Only a chat
 * that was deleted can have that turn a second time, made by a script that names its runs and messages.
 */
export async function readWarmThread(
  shelf: Shelf<WarmThread>,
  store: RunStore,
  { chat, before, warm }: ThreadQuery,
): Promise<History> {
  const { settled = [], newest } = warm ?? {};
  const tail = settled.length > 0 ? await readTurns(store, chat, { last: TAIL }, before) : [];
  const match = settled.findLastIndex(({ turn }) => isSame(turn, tail[0]));
  const joint = match >= 0 && (await isStillThere(store, warm?.witness)) ? match : -1;
  const witness = warm && (joint < 0 ? await witnessOf(store, chat) : warm.witness);
  const fresh = joint < 0 ? await readTurns(store, chat, true, before) : tail.slice(1);
  if (joint < 0 && fresh.length < LONG_THREAD) return historyOf(fresh);

  const turns = settled
    .slice(0, joint + 1)
    .concat(fresh.map((turn) => ({ turn, messages: messagesOf([turn]) })));
  const last = (turns.at(-1) as ParsedTurn).turn;
  // A turn that is seen for the first time may have begun since the chat was seen at rest.
  const seenBefore = turns.findLastIndex(({ turn }) => isSame(turn, newest));
  const seen = turns.slice(0, Math.max(joint, seenBefore) + 1);
  const size = seen.reduce((sum, { turn }) => sum + sizeOf(turn), sizeOf(last));
  shelf.keep(threadKey(chat), { settled: seen, newest: last, witness, size });

  const messages: ThreadMessage[] = [];
  // A hook or a step type may edit the messages that it is given.
  for (const turn of turns) for (const message of turn.messages) messages.push(copyOf(message));
  return { messages, end: last.position + 1 };
}

/** Holds no outcome, which a store may give although it was asked not to. */
async function witnessOf(store: RunStore, chat: ChatKey): Promise<Witness | undefined> {
  const run = await latestRun(store, chat);
  return run && { id: run.id, createdAt: run.createdAt };
}

async function isStillThere(store: RunStore, run: Witness | undefined): Promise<boolean> {
  return run !== undefined && (await store.run(run.id, { brief: true }))?.createdAt === run.createdAt;
}

/** A reply holds the id of its run, so a turn that has none cannot be told from one that took its place. */
function isSame(one: Turn, other: Turn | undefined): boolean {
  return (
    one.position === other?.position &&
    one.reply !== undefined &&
    one.reply === other.reply &&
    one.prompt === other.prompt
  );
}
