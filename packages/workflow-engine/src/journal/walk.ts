import type { RunStore } from '../contract/store.ts';
import type { Entry } from './entries.ts';
import { sizeOf } from './recollection.ts';

/** Nearly every run fits in this many entries, and so takes one read. */
const FIRST_READ = 64;
const LONGEST_READ = 512;
/** What a read should bring, to judge by the one before. */
const READ_CHARACTERS = 4_000_000;

/**
 * Shows `visit` a run's entries from an index on, and gives the index that follows the last. It holds only a few
 * at a time, since a journal has every call's output and may be larger than memory. The start is left out: it has
 * the run's input, and shows nothing.
 */
export async function walkJournal(
  store: RunStore,
  runId: string,
  from: number,
  visit: (entry: Entry, index: number) => void,
): Promise<number> {
  let index = Math.max(from, 1);
  for (let limit = FIRST_READ; ; ) {
    const texts = await store.entries(runId, index, limit);
    for (const text of texts) visit(JSON.parse(text), index++);
    // A store that passes over the limit has given all.
    if (texts.length !== limit) return index;
    limit = Math.min(LONGEST_READ, Math.ceil((limit * READ_CHARACTERS) / sizeOf(texts, [])));
  }
}
