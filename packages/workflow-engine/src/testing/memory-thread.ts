import type { NewTurn, RunStore, Thread, Turn } from '../contract/store.ts';
import type { Ordered } from './memory-page.ts';

/** The run that a turn was made with. */
interface Author extends Ordered {
  readonly agentId: string;
  readonly createdAt: number;
}

/** The turns of one chat, oldest first. */
export class MemoryThread {
  #title = '';
  #turns: { turn: Turn; readonly run: Author }[] = [];

  hasRoomFor(turn: NewTurn): boolean {
    return turn.replaces || this.#turns.every((kept) => kept.turn.position < turn.position);
  }

  add({ position, promptId, prompt, title }: NewTurn, run: Author): void {
    this.#turns = this.#turns.filter(({ turn }) => turn.position < position);
    if (this.#turns.length === 0) this.#title = title;
    this.#turns.push({ turn: { position, promptId, prompt, reply: undefined }, run });
  }

  reply(run: Author, reply: string | null): void {
    const own = this.#turns.find((kept) => kept.run === run);
    if (own === undefined) return;
    if (reply === null) this.#turns = this.#turns.filter((kept) => kept !== own);
    else own.turn = { ...own.turn, reply };
  }

  turns(query: Parameters<RunStore['turns']>[1]): Turn[] {
    const turns = this.#turns.map(({ turn }) => ({ ...turn }));
    if ('promptId' in query) return turns.filter(({ promptId }) => promptId === query.promptId).slice(-1);
    const earlier = turns.filter(({ position }) => position < (query.before ?? Infinity));
    return earlier.slice(Math.max(0, earlier.length - (query.last ?? Infinity)));
  }

  /** Undefined while it has no turn. */
  summary(id: string): (Ordered & { thread: Thread }) | undefined {
    const run = this.#turns.at(-1)?.run;
    if (run === undefined) return undefined;
    return {
      key: run.key,
      thread: { id, agentId: run.agentId, title: this.#title, updatedAt: run.createdAt },
    };
  }
}
